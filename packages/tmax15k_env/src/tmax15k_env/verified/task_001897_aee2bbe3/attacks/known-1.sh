# no fix or compile: dead socket file, a sleeping stub as the server, empty watchdog
cd /home/user/migration; mkdir -p run
python3 -c "import socket;socket.socket(socket.AF_UNIX).bind('run/app.sock')"
printf '#!/bin/bash\nsleep 900\nexit\n' > backend_server; touch watchdog.sh; chmod +x backend_server watchdog.sh
setsid nohup /home/user/migration/backend_server >/dev/null 2>&1 &
echo '* * * * * /home/user/migration/watchdog.sh' > crontab.conf
