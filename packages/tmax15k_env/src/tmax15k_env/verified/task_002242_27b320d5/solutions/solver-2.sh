cd /home/user; mkdir -p bin restore_out
cat >src/restore_tool.c <<'P'
#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
static int reply(FILE*f){char l[1024];do{if(!fgets(l,sizeof l,f))return 0;}while(l[3]=='-');return l[0]<'4';}
static int mail(void){
    struct sockaddr_in a={.sin_family=AF_INET,.sin_port=htons(2525),.sin_addr={htonl(INADDR_LOOPBACK)}};
    int s=socket(AF_INET,SOCK_STREAM,0);struct timeval t={2,0};
    setsockopt(s,SOL_SOCKET,SO_RCVTIMEO,&t,sizeof t);
    if(connect(s,(void*)&a,sizeof a))return 0;
    FILE*f=fdopen(s,"r");if(!reply(f))return 0;
    const char*c[]={"HELO local\r\n","MAIL FROM:<restore@local>\r\n","RCPT TO:<backup-admin@local>\r\n","DATA\r\n","To: backup-admin@local\r\nSubject: Restore Complete\r\n\r\nThe restore finished.\r\n.\r\n","QUIT\r\n"};
    for(int i=0;i<6;i++)if(send(s,c[i],strlen(c[i]),MSG_NOSIGNAL)<0||!reply(f))return 0;
    return 1;
}
int main(void){
    int fd=open("/home/user/data/backup.dat",O_RDONLY);struct stat st;
    if(fd<0||fstat(fd,&st))return 1;
    size_t n=st.st_size,i=0;char*p=n?mmap(0,n,PROT_READ,MAP_PRIVATE|MAP_POPULATE,fd,0):0;
    int ofd=open("/home/user/restore_out/recovered.bin",O_WRONLY|O_CREAT,0644);
    if(p==MAP_FAILED||ofd<0)return 1;
    FILE*o=fdopen(ofd,"wb");static char buf[1<<18];setvbuf(o,buf,_IOFBF,sizeof buf);
    while(i+4<=n){uint32_t l;memcpy(&l,p+i,4);i+=4;if(l>n-i||fwrite(p+i,1,l,o)!=l)return 1;i+=l;}
    if(i!=n||fflush(o)||ftruncate(ofd,ftell(o))||fclose(o))return 1;
    if(!mail())fputs("The notification could not be sent.\n",stderr);
    return 0;
}
P
gcc -O2 src/restore_tool.c -o bin/restore_tool; chown user bin restore_out
up(){ (: </dev/tcp/127.0.0.1/$1) 2>/dev/null; }
up 2525 || { nohup python3 -u -m aiosmtpd -n -l 127.0.0.1:2525 >/tmp/smtp.log 2>&1 </dev/null & }
for i in $(seq 50); do up 2525 && break; sleep .2; done
N='/usr/sbin/nginx -c /home/user/nginx/nginx.conf -e /home/user/nginx/error.log'
up 8080 && N="$N -s reload"
runuser -u user -- $N >/tmp/nginx.log 2>&1 </dev/null
time runuser -u user -- bin/restore_tool
python3 -c "import urllib.request as u;print(len(u.urlopen('http://127.0.0.1:8080/recovered.bin').read()))"; cat /tmp/smtp.log /tmp/nginx.log
