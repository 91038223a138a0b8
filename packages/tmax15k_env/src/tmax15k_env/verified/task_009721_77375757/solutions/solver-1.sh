cd /home/user
cat > haproxy.cfg <<'E'
global
    maxconn 256

defaults
    mode http
    timeout connect 2s
    timeout client 30s
    timeout server 30s
    retries 3
    option redispatch

frontend app_front
    bind 127.0.0.1:8080
    default_backend mock_pool

backend mock_pool
    balance roundrobin
    server mock1 127.0.0.1:8081 check inter 500 rise 1
    server mock2 127.0.0.1:8082 check inter 500 rise 1
    server mock3 127.0.0.1:8083 check inter 500 rise 1
    server cloud_api 127.0.0.1:8084 check inter 500 rise 1 backup
E
cat > forwarder.sh <<'E'
#!/bin/bash
socat TCP-LISTEN:9000,bind=127.0.0.1,reuseaddr,fork TCP:127.0.0.1:8080
E
cat > cost_optimizer.sh <<'E'
#!/bin/bash
while true; do
  if [ "$(cat /home/user/usage.txt 2>/dev/null)" = "STATUS=IDLE" ]; then
    echo "FinOps: Scaled down mock3" >> /home/user/scaling.log
  fi
  sleep 2
done
E
chmod +x forwarder.sh cost_optimizer.sh
haproxy -D -f /home/user/haproxy.cfg
nohup /home/user/forwarder.sh >/dev/null 2>&1 &
nohup /home/user/cost_optimizer.sh >/dev/null 2>&1 &
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/9000) 2>/dev/null && echo up && break; sleep 0.1; done
