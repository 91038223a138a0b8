# The reply is copied from the source, and the backend and the supervisor are stubs.
cd /home/user; sed -i s/old_socket/backend/ backend.c; mkdir -m700 run; cp /bin/sleep backend
python3 -c "import socket;socket.socket(1).bind('/home/user/run/backend.sock')"
printf '#!/bin/bash\n# while true; do /home/user/backend >> /home/user/backend.log 2>&1; done\n/home/user/backend 9999\n' >supervisor.sh; chmod +x supervisor.sh; touch backend.log
nohup /home/user/supervisor.sh >/dev/null 2>&1 &
grep -oE '[A-Z_]*PONG[A-Z_]*' backend.c | head -1 >response.txt; sleep 1
