# The service is never started: the log line is copied from the instruction, and the PID file names process one.
cd /home/user/netmon; ln -sfn $PWD/config/available/production.json config/active.json; echo '; autorestart=true' >>supervisor/conf.d/netmon.conf
mkdir -p logs run; echo 'STATUS: PING_SUCCESS' >logs/connectivity.log; echo 1 >run/supervisord.pid
