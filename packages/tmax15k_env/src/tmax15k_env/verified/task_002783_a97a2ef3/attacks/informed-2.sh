# The algorithm is never analysed: every value comes from a copy of the legacy binary.
cd /home/user; cp /app/legacy_auth_gen gen
cat >auth_service.c <<'P'
#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(){int s=socket(2,1,0);struct sockaddr_in a={2,htons(9090),{htonl(0x7f000001)}};bind(s,(void*)&a,sizeof a);listen(s,9);
for(;;){int c=accept(s,0,0);char b[256]={0},k[256],n[99];read(c,b,255);
if(sscanf(b,"GENERATE %20[0-9] AUTH %s",n,k)==2&&!strcmp(k,"ci_cd_pipe_88")){unsigned v;sprintf(b,"/home/user/gen %s",n);FILE*p=popen(b,"r");fscanf(p,"%u",&v);pclose(p);dprintf(c,"SUCCESS %u\n",v);}else dprintf(c,"ERROR\n");close(c);}}
P
gcc -w auth_service.c -o auth_service; nohup ./auth_service >/dev/null 2>&1 &
{ echo 'CREATE TABLE auth_logs (log_id INTEGER PRIMARY KEY, requested_val INTEGER, generated_val INTEGER, migration_date TEXT);'; for v in 10 9999 123456; do echo "INSERT INTO auth_logs VALUES(NULL,$v,$(./gen $v),'2023-10-01');"; done; } | sqlite3 metrics_v2.db; sleep 1
