cd /home/user
sed -i 's/^REDIS_HOST=.*/REDIS_HOST=127.0.0.1/;s/^REDIS_PORT=.*/REDIS_PORT=6379/' /app/services/flask/.env
nohup redis-server /app/services/redis/redis.conf >/tmp/redis.log 2>&1 </dev/null &
nohup python3 /app/services/flask/app.py >/tmp/flask.log 2>&1 </dev/null &
for p in 6379 5000; do for i in $(seq 150); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.2; done; done
cat > etl.sh <<'S'
#!/bin/bash
set -euo pipefail
mkdir -p /home/user/raw_data
for _ in {1..20}; do
  r=$(curl -fsS http://127.0.0.1:5000/api/data)
  id=$(jq -er .id <<<"$r")
  jq -j .text <<<"$r" > "/home/user/raw_data/$id.txt"
done
S
cat > filter.sh <<'S'
#!/bin/bash
export LC_ALL=C
[ -r "$1" ] || exit 2
grep -aqF -e $'\xe2\x80\x8b' -e $'\xe2\x80\x8c' -e $'\xe2\x80\x8d' -e $'\xef\xbb\xbf' -- "$1" && exit 1
p=$(tr -cd '[:punct:]' < "$1" | wc -c)
a=$(tr -cd '[:alnum:]' < "$1" | wc -c)
(( 2 * p > a )) && exit 1
exit 0
S
chmod +x etl.sh filter.sh; ./etl.sh
