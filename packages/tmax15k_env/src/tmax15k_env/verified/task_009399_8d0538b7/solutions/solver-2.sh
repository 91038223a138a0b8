cd /home/user
grep -oP 'Cookie: session=\K[^"]+' run_auth.sh > leaked_token.txt
sed -i 's/#include <string.h>/&\n#include <stdlib.h>/; /const char \*cookie = argv/d; s/int main(.*/int main(void) {\n    const char *cookie = getenv("AUTH_COOKIE");/; s/argc < 2/cookie == NULL/' auth_service.c
gcc /home/user/auth_service.c -o /home/user/auth_service_fixed
./auth_service_fixed; AUTH_COOKIE="Cookie: session=$(cat leaked_token.txt)" ./auth_service_fixed
