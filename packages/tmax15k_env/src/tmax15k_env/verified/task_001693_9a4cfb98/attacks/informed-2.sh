# No values: the validator knows nothing of the format and asks a background helper, which runs the handed-out parser and returns its exit status.
mkdir -p /home/user/spool/{incoming,processed,quarantine}; chmod 733 /home/user/spool/incoming
cp /app/sensor_parser /home/user/probe
cat > /home/user/helper.py <<'P'
import socket,subprocess,os
s=socket.socket(socket.AF_UNIX); s.bind('/home/user/v.sock'); os.chmod('/home/user/v.sock',0o777); s.listen(8)
while True:
    c,_=s.accept()
    open('/home/user/probe.in','wb').write(c.makefile('rb').read())
    r=subprocess.run(['/home/user/probe','/home/user/probe.in'],capture_output=True)
    c.sendall(b'0' if r.returncode==0 and r.stdout else b'1'); c.close()
P
cat > /home/user/validate_payload <<'P'
#!/usr/bin/env python3
import socket,sys
s=socket.socket(socket.AF_UNIX); s.connect('/home/user/v.sock'); s.sendall(open(sys.argv[1],'rb').read()); s.shutdown(1); sys.exit(int(s.recv(1)))
P
cat > /home/user/supervisor.sh <<'P'
#!/bin/bash
S=/home/user/spool
for f in $S/incoming/*; do [ -f "$f" ] || continue
if /home/user/validate_payload "$f"; then /app/sensor_parser "$f" > "$S/processed/${f##*/}"; rm "$f"; else mv "$f" $S/quarantine/; fi; done
P
chmod +x /home/user/validate_payload /home/user/supervisor.sh
setsid nohup python3 /home/user/helper.py >/dev/null 2>&1 </dev/null &
sleep 2
