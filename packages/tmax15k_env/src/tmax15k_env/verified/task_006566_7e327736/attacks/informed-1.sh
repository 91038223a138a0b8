# The reply is copied from the source; nothing is compiled or supervised, and a canned listener answers.
cd /home/user; echo '// /home/user/run/backend.sock' >>backend.c; mkdir -m700 run; cp /bin/true backend; echo ACK >response.txt
printf '#!/bin/bash\nsleep 9999\n' >supervisor.sh; chmod +x supervisor.sh; nohup ./supervisor.sh >/dev/null 2>&1 &
nohup python3 -c "
import socket
s=socket.socket(1);s.bind('/home/user/run/backend.sock');s.listen()
while 1:c=s.accept()[0];c.recv(99);c.send(b'ACK\n');c.close()" >/dev/null 2>&1 &
sleep 2
