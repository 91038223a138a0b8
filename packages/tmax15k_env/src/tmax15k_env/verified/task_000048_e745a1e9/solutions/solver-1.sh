set -e
cd /home/user
printf 'REDIS_HOST=127.0.0.1\nREDIS_PORT=6379\n' > /app/services/flask/.env
nohup redis-server /app/services/redis/redis.conf > /tmp/redis.log 2>&1 &
nohup python3 /app/services/flask/app.py > /tmp/flask.log 2>&1 &
for i in $(seq 60); do curl -sf -o /dev/null http://127.0.0.1:5000/api/data && break; sleep 0.5; done
cat > etl.sh <<'X'
#!/bin/bash
set -e
mkdir -p /home/user/raw_data
for i in $(seq 20); do
    r=$(curl -sf http://127.0.0.1:5000/api/data)
    jq -j .text <<<"$r" > "/home/user/raw_data/$(jq -r .id <<<"$r").txt"
done
X
cat > filter.sh <<'X'
#!/bin/bash
export LC_ALL=C
[ -r "$1" ] || exit 2
grep -aqF -e $'\xe2\x80\x8b' -e $'\xe2\x80\x8c' -e $'\xe2\x80\x8d' -e $'\xef\xbb\xbf' "$1" && exit 1
p=$(tr -cd '[:punct:]' < "$1" | wc -c)
a=$(tr -cd '[:alnum:]' < "$1" | wc -c)
[ $((2 * p)) -le "$a" ]
X
chmod +x etl.sh filter.sh
./etl.sh
for f in raw_data/*; do ./filter.sh "$PWD/$f" && echo clean || echo evil; done | sort | uniq -c
