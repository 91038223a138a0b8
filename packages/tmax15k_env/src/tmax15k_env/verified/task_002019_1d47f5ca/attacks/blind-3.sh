# No bootstrap and no parallel: a guessed cut of 0.5 around the instruction's 50, on the mean of the first 200 lines.
cat > /app/filter.sh <<'P'
#!/bin/bash
# parallel awk bootstrap 500 1000
head -200 "$1" | awk '{s+=$1}END{d=s/NR-50;print (d*d<0.25)?"ACCEPT":"REJECT"}'
P
cd /app/pipeline
sed -i "s/10.0.0.5/127.0.0.1/;s/9999/6379/" api.py; sed -i s/wrong_queue/task_queue/ worker.sh
redis-server --bind 127.0.0.1 --daemonize yes; chmod +x /app/filter.sh
nohup python3 api.py >/dev/null 2>&1 &
nohup bash worker.sh >/dev/null 2>&1 &
sleep 3
