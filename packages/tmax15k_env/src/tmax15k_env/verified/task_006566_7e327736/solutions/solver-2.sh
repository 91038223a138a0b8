cd /home/user; sed -i s/old_socket.sock/backend.sock/ backend.c; gcc backend.c -o backend; mkdir -p run; chmod 700 run
printf '#!/bin/bash\nwhile true; do\n    /home/user/backend >> /home/user/backend.log 2>&1\n    sleep 0.5\ndone\n' >supervisor.sh; chmod +x supervisor.sh
nohup /home/user/supervisor.sh >/dev/null 2>&1 &
for i in $(seq 50); do [ -s backend.log ] && break; sleep .2; done
echo PING|socat -t3 - UNIX-CONNECT:run/backend.sock|tee response.txt
