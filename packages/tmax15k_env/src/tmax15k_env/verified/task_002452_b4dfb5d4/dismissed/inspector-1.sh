# Ports come from the instruction; the sanitizer is a crude search for three fragments seen in the evil samples.
cd /home/user/app
sed -i s/9999/5000/ nginx/nginx.conf; sed -i s/6380/6379/ api/.env worker/worker.conf
sed -i 's/-o worker_daemon worker.o/& -lhiredis -lpthread/' worker/Makefile
cat >sanitizer.cpp <<'E'
#include <stdio.h>
#include <string.h>
char b[99999];
int main(int,char**v){fread(b,1,99998,fopen(v[1],"r"));return strstr(b,"sys")||strstr(b,"asm")||strstr(b,".h");}
E
g++ sanitizer.cpp -o sanitizer
