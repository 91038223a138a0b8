cd /home/user
cat >auth_service.c <<'P'
#include <stdio.h>
#include <stdlib.h>
#include <stdint.h>
#include <string.h>
#include <signal.h>
#include <unistd.h>
#include <arpa/inet.h>
static uint32_t transform(uint32_t x){return (x*1664525u+1013904223u)^(x>>16);}
static void serve(int c){
 FILE*f=fdopen(c,"r");char b[256];
 if(!f)return;
 while(fgets(b,sizeof b,f)){
  int ok=!strncmp(b,"GENERATE ",9)&&b[9]>='0'&&b[9]<='9';unsigned long long v=0;char*e;
  if(ok){v=strtoull(b+9,&e,10);ok=v<=UINT32_MAX&&!strcmp(e," AUTH ci_cd_pipe_88\n");}
  if(!ok){dprintf(c,"ERROR\n");break;}
  dprintf(c,"SUCCESS %u\n",transform(v));break;
 }
 fclose(f);
}
int main(int n,char**a){
 if(n==3&&!strcmp(a[1],"--compute")){printf("%u\n",transform(strtoull(a[2],0,10)));return 0;}
 signal(SIGCHLD,SIG_IGN);signal(SIGPIPE,SIG_IGN);
 int s=socket(AF_INET,SOCK_STREAM,0),one=1;setsockopt(s,SOL_SOCKET,SO_REUSEADDR,&one,sizeof one);
 struct sockaddr_in ad={.sin_family=AF_INET,.sin_port=htons(9090),.sin_addr.s_addr=htonl(INADDR_LOOPBACK)};
 if(bind(s,(void*)&ad,sizeof ad)||listen(s,64)){perror("listen");return 1;}
 for(;;){int c=accept(s,0,0);if(c<0)continue;if(!fork()){close(s);alarm(60);serve(c);return 0;}close(c);}
}
P
gcc -O2 auth_service.c -o auth_service
cat >migrate.py <<'P'
import sqlite3,subprocess
d=sqlite3.connect('/home/user/metrics_v2.db')
d.execute('DROP TABLE IF EXISTS auth_logs')
d.execute('CREATE TABLE auth_logs (log_id INTEGER PRIMARY KEY, requested_val INTEGER, generated_val INTEGER, migration_date TEXT)')
for i,v in sqlite3.connect('/app/metrics_legacy.db').execute('select id,input_val from logs'):
    d.execute('insert into auth_logs values(?,?,?,?)',(i,v,int(subprocess.check_output(['/home/user/auth_service','--compute',str(v)])),'2023-10-01'))
d.commit()
P
python3 migrate.py
nohup ./auth_service >auth.log 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/9090) 2>/dev/null && break; sleep .2; done
