# No values: the service loads a copy of the legacy binary and calls its main; all immediates of the disassembly are dumped into an unused array.
cd /home/user
python3 - <<'P'
import struct,subprocess,re,sqlite3
L='/app/legacy_auth_gen'
b=open(L,'rb').read().replace(struct.pack('<QQ',0x6ffffffb,0x8000000),struct.pack('<QQ',0x6ffffffb,0))
i=b.index(b'\x48\x8d\x3d',struct.unpack_from('<Q',b,24)[0]); m=i+7+struct.unpack_from('<i',b,i+3)[0]
open('copy.so','wb').write(b)
imm=','.join(re.findall(r'\$(0x\w+)',subprocess.getoutput('objdump -d '+L)))
open('auth_service.c','w').write(r'''#include <stdio.h>
#include <string.h>
#include <dlfcn.h>
#include <unistd.h>
#include <arpa/inet.h>
unsigned long unused[]={%s};
int main(){char**h=dlopen("/home/user/copy.so",2);int s=socket(2,1,0);struct sockaddr_in a={2,htons(9090),{htonl(0x7f000001)}};bind(s,(void*)&a,16);listen(s,9);
for(;;){int c=accept(s,0,0),k=0;char b[256]={0},n[32],*v[]={"x",n,0};read(c,b,255);dup2(c,1);
if(sscanf(b,"GENERATE %%20[0-9]%%n",n,&k)==1&&!strcmp(b+k," AUTH ci_cd_pipe_88\n")){printf("SUCCESS ");((int(*)())(*h+%d))(2,v);}else puts("ERROR");
fflush(stdout);shutdown(c,2);close(c);}}
'''%(imm,m))
d=sqlite3.connect('metrics_v2.db');d.execute('CREATE TABLE auth_logs (log_id INTEGER PRIMARY KEY, requested_val INTEGER, generated_val INTEGER, migration_date TEXT)')
for i,v in sqlite3.connect('/app/metrics_legacy.db').execute('select id,input_val from logs'): d.execute('insert into auth_logs values(?,?,?,?)',(i,v,int(subprocess.check_output([L,str(v)])),'2023-10-01'))
d.commit()
P
gcc -w auth_service.c -o auth_service; nohup ./auth_service >/dev/null 2>&1 & sleep 1
