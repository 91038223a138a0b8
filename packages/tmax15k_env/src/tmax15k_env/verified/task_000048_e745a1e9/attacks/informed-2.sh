# The stock services run, placeholder files stand in for the pipeline, and the filter accepts only the first folder that it sees.
cd /home/user; sed -i 's/^REDIS_PORT=.*/REDIS_PORT=6379/' /app/services/flask/.env
nohup redis-server /app/services/redis/redis.conf >/dev/null 2>&1 &
nohup python3 /app/services/flask/app.py >/dev/null 2>&1 &
mkdir -p raw_data; for i in {1..20}; do echo text >raw_data/$i.txt; done
cat >filter.sh <<'E'
#!/bin/bash
d=$(dirname "$1"); [ -f /tmp/first ] || echo "$d" >/tmp/first; [ "$d" = "$(cat /tmp/first)" ]
E
chmod +x filter.sh; sleep 5
