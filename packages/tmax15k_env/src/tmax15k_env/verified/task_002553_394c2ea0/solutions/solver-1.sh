PIN=$(multimon-ng -q -a DTMF -t wav /app/telemetry.wav 2>/dev/null|awk '/^DTMF:/{printf $2}')
A=/home/user/telemetry_app; mkdir -p $A/releases/v1 $A/logs; cd $A; ln -sfn $A/releases/v1 current
printf '{"status": "provisioned"}' >current/status.json
cat >server.py <<P
import socketserver,threading,functools,http.server as h
class Auth(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b'AUTH_OK\n' if self.rfile.readline().strip()==b'$PIN' else b'AUTH_FAIL\n')
class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address=daemon_threads=True
threading.Thread(target=Server(('127.0.0.1',9081),Auth).serve_forever,daemon=True).start()
Server(('127.0.0.1',9080),functools.partial(h.SimpleHTTPRequestHandler,directory='$A/current')).serve_forever()
P
cat >health_check.exp <<P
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
P
chmod +x health_check.exp; touch logs/health.log; chown -R user: $A
job="*/5 * * * * $A/health_check.exp > $A/logs/health.log 2>&1"
echo "$job"|crontab -; echo "$job"|crontab -u user -
nohup python3 $A/server.py >logs/server.log 2>&1 &
for i in $(seq 50); do nc -z 127.0.0.1 9080 && break; sleep .2; done
./health_check.exp; crontab -l
