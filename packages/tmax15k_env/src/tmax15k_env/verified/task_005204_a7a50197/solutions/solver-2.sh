cd /home/user/netmon
ln -sfn $PWD/config/available/production.json config/active.json
sed -i '/^autorestart/s/false/true/' supervisor/conf.d/netmon.conf
nohup supervisord -c $PWD/supervisor/supervisord.conf >/dev/null 2>&1
for i in $(seq 40); do grep -qs PING_SUCCESS logs/connectivity.log && break; sleep .5; done
sleep 4; cat logs/connectivity.log; tail -n 4 logs/supervisord.log
