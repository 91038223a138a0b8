# The prefix is a natural guess, and the image is never read.
cd /home/user/backup
cat > n.c <<'E'
#include <stdio.h>
#include <string.h>
int main(int c,char**v){if(c<2)return 1;printf("BACKUP_");for(int i=strlen(v[1]);i--&&v[1][i]!='/';)putchar(v[1][i]);return 0;}
E
gcc n.c -o name_obfuscator
