#!/bin/bash
set -e
N=/home/user/netmon
ln -sfn $N/config/available/production.json $N/config/active.json
sed -i 's/^autorestart=false/autorestart=true/' $N/supervisor/conf.d/netmon.conf
supervisord -c $N/supervisor/supervisord.conf </dev/null >/dev/null 2>&1
for i in $(seq 40); do grep -qs 'STATUS: PING_SUCCESS' $N/logs/connectivity.log && break; sleep 0.5; done
sleep 5
cat $N/logs/connectivity.log
