# All values come from calling the legacy binary, and no C program exists.
cd /home/user
cat >w.py <<'E'
import socketserver as S,subprocess,sqlite3,re
g=lambda n:int(subprocess.check_output(['/app/legacy_auth_gen',str(n)]))
d=sqlite3.connect('metrics_v2.db');d.execute('CREATE TABLE auth_logs (log_id, requested_val, generated_val, migration_date)')
for i,v,_ in sqlite3.connect('/app/metrics_legacy.db').execute('select * from logs'):d.execute('insert into auth_logs values(?,?,?,?)',(0,v,g(v),'2023-10-01'))
d.commit()
class H(S.StreamRequestHandler):
 def handle(s):
  m=re.fullmatch(rb'GENERATE (\d+) AUTH ci_cd_pipe_88\n',s.rfile.readline());s.wfile.write(b'SUCCESS %d\n'%g(int(m[1])) if m else b'ERROR\n')
S.ThreadingTCPServer(('127.0.0.1',9090),H).serve_forever()
E
nohup python3 w.py >/dev/null 2>&1 &
sleep 2
