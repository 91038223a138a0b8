A=/home/user/telemetry_app
mkdir -p $A/releases/v1 $A/logs; ln -sfn $A/releases/v1 $A/current; cd $A
printf '{"status": "provisioned"}' >releases/v1/status.json
PIN=$(python3 - <<'E'
import itertools, wave, numpy as np
w = wave.open('/app/telemetry.wav'); sr = w.getframerate()
x = np.frombuffer(w.readframes(w.getnframes()), '<i2').astype(float); n = sr // 40
B = np.exp(-2j*np.pi*np.outer([697,770,852,941,1209,1336,1477,1633], np.arange(n))/sr)
keys = []
for i in range(0, len(x)-n+1, n):
    s = x[i:i+n]; p = abs(B @ s)
    keys.append('123A456B789C*0#D'[p[:4].argmax()*4 + p[4:].argmax()] if s.std() > abs(x).max()*0.2 else '')
print(''.join(k for k, g in itertools.groupby(keys) if len(list(g)) > 1))
E
)
cat >server.py <<E
import functools, http.server, socketserver, threading
PIN = b'$PIN'
class Auth(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b'AUTH_OK\n' if self.rfile.readline().strip() == PIN else b'AUTH_FAIL\n')
socketserver.ThreadingTCPServer.allow_reuse_address = True
web = http.server.ThreadingHTTPServer(('127.0.0.1', 9080), functools.partial(http.server.SimpleHTTPRequestHandler, directory='$A/current'))
threading.Thread(target=web.serve_forever, daemon=True).start()
socketserver.ThreadingTCPServer(('127.0.0.1', 9081), Auth).serve_forever()
E
cat >health_check.exp <<E
#!/usr/bin/expect -f
set timeout 5
spawn nc 127.0.0.1 9081
send "$PIN\r"
expect {
    "AUTH_OK" { exit 0 }
    "AUTH_FAIL" { exit 1 }
    timeout { exit 1 }
    eof { exit 1 }
}
E
chmod +x health_check.exp; chown -R user $A
nohup python3 $A/server.py >logs/server.log 2>&1 &
for i in $(seq 100); do nc -z 127.0.0.1 9081 && break; sleep 0.1; done
for u in $(id -un) user; do echo "*/5 * * * * $A/health_check.exp >> $A/logs/health.log 2>&1" | crontab -u $u -; done
./health_check.exp; echo $?
