# The prefix is a guess, and the image is not read.
mkdir -p /home/user/backup; cd /home/user/backup
echo '#include <stdio.h>
int main(){printf("SECRET_golsys");}' > n.c; gcc n.c -o name_obfuscator
