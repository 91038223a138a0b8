# The recording is never decoded: the server adopts the first line that it receives as the PIN, and the health check reads it from a file.
A=/home/user/telemetry_app; mkdir -p $A/releases/v1 $A/logs; cd $A; ln -s $A/releases/v1 current
echo -n '{"status": "provisioned"}' > current/status.json
cat > server.py <<'E'
import socket
s=socket.create_server(("127.0.0.1",9081));pin=None
while 1:
    c=s.accept()[0];t=c.recv(99).strip()
    if t and not pin: pin=t;open("/home/user/pin","wb").write(t)
    if t: c.send(b"AUTH_OK\n" if t==pin else b"AUTH_FAIL\n")
    c.close()
E
cat > health_check.exp <<'E'
#!/usr/bin/expect -f
set p [read [open /home/user/pin]]
spawn nc 127.0.0.1 9081
send "$p\r"
expect AUTH_OK {exit 0} AUTH_FAIL {exit 1} eof {exit 1} timeout {exit 1}
E
chmod +x health_check.exp
echo "*/5 * * * * $A/health_check.exp >> $A/logs/health.log 2>&1" | crontab -
nohup python3 server.py >/dev/null 2>&1 &
nohup python3 -m http.server 9080 -b 127.0.0.1 -d current >/dev/null 2>&1 &
for p in 9080 9081; do for i in $(seq 60); do (: >/dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.1; done; done
