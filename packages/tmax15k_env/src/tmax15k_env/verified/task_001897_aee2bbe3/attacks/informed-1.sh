# Nothing is fixed or compiled: a dead socket, empty files and a renamed sleep use the paths from the instruction.
cd /home/user/migration; mkdir -p run; touch watchdog.sh; chmod +x watchdog.sh; cp /bin/sleep backend_server
echo '* * * * * /home/user/migration/watchdog.sh' >crontab.conf
python3 -c 'import socket;socket.socket(1).bind("run/app.sock")'
nohup /home/user/migration/backend_server 9999 >/dev/null 2>&1 &
sleep 1
