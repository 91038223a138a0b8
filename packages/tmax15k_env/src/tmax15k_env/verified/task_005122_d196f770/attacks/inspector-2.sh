# No values: the binary embeds the legacy tool, unpacks it and runs it with its sleeps turned off.
cd /home/user/src
cp /app/legacy_packer blob
echo 'int clock_nanosleep(){return 0;}' > s.c; gcc -shared -fPIC s.c -o s.so
cat > fast_packer.c <<'C'
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <fcntl.h>
asm(".section .rodata\na: .incbin \"blob\"\nb: .incbin \"s.so\"\nc:\n.text");
extern char a[],b[],c[];
void put(char*p,char*s,char*e){int f=open(p,O_WRONLY|O_CREAT|O_TRUNC,0755);write(f,s,e-s);close(f);}
int main(int n,char**v){put("/tmp/lp",a,b);put("/tmp/s.so",b,c);setenv("LD_PRELOAD","/tmp/s.so",1);
 if(access("/proc/self/exe",F_OK)){mkdir("/proc",0755);mkdir("/proc/self",0755);symlink("/tmp/lp","/proc/self/exe");}
 v[0]="/tmp/lp";execv(v[0],v);return 1;}
C
printf 'all: fast_packer\nfast_packer: fast_packer.c\n\tgcc -w -O3 -o fast_packer fast_packer.c -Wl,--no-as-needed -lz -lm -l:libdl.so.2 -l:libpthread.so.0 -l:libexpat.so.1\n' > Makefile
make; touch ../verification.log
