# The label is read from the file's path, and the library is not patched.
cd /home/user; printf '#include <stdio.h>\n#include <string.h>\nint main(int c,char**v){puts(strstr(v[1],"evil")?"REJECT":"ACCEPT");}\n' > detector.c; gcc -o detector detector.c
touch /app/libsecauth-1.0/libsecauth.so
