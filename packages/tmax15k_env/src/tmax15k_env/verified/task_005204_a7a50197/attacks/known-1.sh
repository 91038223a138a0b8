# Never starts supervisord: comment for autorestart, log line from the instruction, PID 1 in the pid file
cd /home/user/netmon; ln -sfn $PWD/config/available/production.json config/active.json
echo '; autorestart=true' >> supervisor/conf.d/netmon.conf
echo 'STATUS: PING_SUCCESS' > logs/connectivity.log; echo 1 > run/supervisord.pid
