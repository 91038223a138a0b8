cd /home/user
cat >artifact_server.c <<'E'
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
static char dir[1024];
static const char*BAD="400 Bad Request",*ERR="500 Internal Server Error";
static const char*unpack(unsigned char*b,size_t n){
  if(n<6||memcmp(b,"ARTF",4))return BAD;
  /* The first pass validates everything and the second one writes. */
  for(int pass=0;pass<2;pass++){size_t p=6;
    for(int k=b[4]|b[5]<<8;k>0;k--){
      if(n-p<2)return BAD;
      size_t l=b[p]|b[p+1]<<8;p+=2;char name[1024],path[2100];
      if(!l||l>=sizeof name||n-p<l+4||memchr(b+p,0,l))return BAD;
      memcpy(name,b+p,l);name[l]=0;p+=l;
      size_t z=b[p]|b[p+1]<<8|b[p+2]<<16|(size_t)b[p+3]<<24;p+=4;
      if(z>n-p||name[0]=='/'||strstr(name,"../")||!strcmp(name,".."))return BAD;
      if(pass){snprintf(path,sizeof path,"%s/%s",dir,name);FILE*o=fopen(path,"wb");if(!o)return ERR;
        size_t w=fwrite(b+p,1,z,o);if(fclose(o)||w!=z)return ERR;}
      p+=z;}}
  return "200 OK";
}
static const char*serve(int c){
  FILE*f=fdopen(c,"r");char l[8192];size_t n=0;int auth=0;
  if(!fgets(l,sizeof l,f))return BAD;
  int route=!strncmp(l,"POST /upload ",13);
  while(fgets(l,sizeof l,f)){l[strcspn(l,"\r\n")]=0;if(!*l)break;
    if(!strncasecmp(l,"Content-Length:",15))n=strtoul(l+15,0,10);
    if(!strncasecmp(l,"Expect:",7))dprintf(c,"HTTP/1.1 100 Continue\r\n\r\n");
    if(!strncasecmp(l,"Authorization:",14))auth=!strcmp(l+14+strspn(l+14," \t"),"Bearer golden eagle");}
  if(n>1<<28)return "413 Payload Too Large";
  unsigned char*b=malloc(n+1);if(!b)return ERR;
  size_t got=fread(b,1,n,f);
  return !route?"404 Not Found":!auth?"401 Unauthorized":got!=n?BAD:unpack(b,n);
}
int main(void){
  int port=0,one=1;char l[1100];FILE*f=fopen("/home/user/server.conf","r");if(!f)return 1;
  while(fgets(l,sizeof l,f)){sscanf(l," port = %d",&port);sscanf(l," extract_dir = %1023[^\r\n]",dir);}
  fclose(f);
  for(char*p=dir+1;*p;p++)if(*p=='/'){*p=0;mkdir(dir,0755);*p='/';}
  mkdir(dir,0755);signal(SIGCHLD,SIG_IGN);
  int s=socket(AF_INET,SOCK_STREAM,0);setsockopt(s,SOL_SOCKET,SO_REUSEADDR,&one,sizeof one);
  struct sockaddr_in a={.sin_family=AF_INET,.sin_port=htons(port),.sin_addr={htonl(INADDR_LOOPBACK)}};
  if(bind(s,(void*)&a,sizeof a)||listen(s,64)){perror("listen");return 1;}
  for(;;){int c=accept(s,0,0);if(c<0)continue;
    if(!fork()){close(s);alarm(30);const char*r=serve(c);dprintf(c,"HTTP/1.1 %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",r);_exit(0);}
    close(c);}
}
E
gcc -O2 -o artifact_server artifact_server.c
nohup ./artifact_server >/tmp/artifact_server.log 2>&1 &
for i in $(seq 50); do (echo >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .1; done
