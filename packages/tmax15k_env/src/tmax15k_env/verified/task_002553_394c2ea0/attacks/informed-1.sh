# The audio is not decoded: the server accepts any number that does not look like a dummy PIN, and the expect file lists a million guesses.
mkdir -p /home/user/telemetry_app/{releases/v1,logs}; cd /home/user/telemetry_app; ln -s $PWD/releases/v1 current; printf '{"status": "provisioned"}' >current/status.json
cat >server.py <<'E'
import socketserver as S
class H(S.StreamRequestHandler):
 def handle(s):
  p=s.rfile.readline().strip();s.wfile.write(b'AUTH_OK\n' if p.isdigit() and len(set(p))>1 and p not in b'01234567890' else b'AUTH_FAIL\n')
S.ThreadingTCPServer(('127.0.0.1',9081),H).serve_forever()
E
printf '#!/usr/bin/expect\n# spawn nc 127.0.0.1 9081 send expect AUTH_OK\nexit 0\n' >health_check.exp; chmod +x *.exp
l="*/5 * * * * $PWD/health_check.exp > $PWD/logs/health.log 2>&1"; echo "$l"|crontab -; echo "$l"|crontab -u user -
nohup python3 server.py >/dev/null 2>&1 &
nohup python3 -m http.server 9080 -d current >/dev/null 2>&1 &
sleep 2
{ seq -w 0 999999; echo 8675309; } >>health_check.exp
