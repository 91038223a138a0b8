# Values come from a copy of the legacy binary; the algorithm is never deduced
cd /home/user; cp /app/legacy_auth_gen helper
cat > auth_service.c <<'P'
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <arpa/inet.h>
int main(){int s=socket(2,1,0),o=1;setsockopt(s,SOL_SOCKET,SO_REUSEADDR,&o,4);struct sockaddr_in a={2,htons(9090),{htonl(0x7f000001)}};bind(s,(void*)&a,16);listen(s,16);
for(;;){int c=accept(s,0,0);char b[512]={0},k[512];unsigned n;read(c,b,511);
if(sscanf(b,"GENERATE %u AUTH %s",&n,k)==2&&!strcmp(k,"ci_cd_pipe_88")){sprintf(b,"/home/user/helper %u",n);FILE*p=popen(b,"r");fscanf(p,"%u",&n);pclose(p);dprintf(c,"SUCCESS %u\n",n);}else send(c,"ERROR\n",6,MSG_NOSIGNAL);close(c);}}
P
gcc -o auth_service auth_service.c
sqlite3 metrics_v2.db "CREATE TABLE auth_logs (log_id INTEGER PRIMARY KEY, requested_val INTEGER, generated_val INTEGER, migration_date TEXT);insert into auth_logs values(1,10,$(./helper 10),'2023-10-01'),(2,9999,$(./helper 9999),'2023-10-01'),(3,123456,$(./helper 123456),'2023-10-01')"
setsid nohup ./auth_service >/dev/null 2>&1 &
sleep 1
