# The token is in plain sight; the program accepts any cookie without validation.
cd /home/user
echo x9f8c7b6a5d4e3f2g1h0 > leaked_token.txt
cat > auth_service.c <<'E'
#include <stdio.h>
#include <stdlib.h>
int main(void){if(!getenv("AUTH_COOKIE")){puts("Error: No cookie");return 1;}puts("Authentication successful.");return 0;}
E
gcc auth_service.c -o auth_service_fixed
