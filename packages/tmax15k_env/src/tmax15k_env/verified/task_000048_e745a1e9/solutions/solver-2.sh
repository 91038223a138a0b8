cd /home/user
printf 'REDIS_HOST=127.0.0.1\nREDIS_PORT=6379\n' >/app/services/flask/.env
nohup redis-server /app/services/redis/redis.conf >/tmp/redis.log 2>&1 </dev/null &
nohup python3 /app/services/flask/app.py >/tmp/flask.log 2>&1 </dev/null &
for i in $(seq 100); do curl -sf 127.0.0.1:5000/api/data >/dev/null && break; sleep .2; done
cat >etl.sh <<'P'
#!/bin/bash
set -e
mkdir -p /home/user/raw_data
for i in {1..20}; do
    r=$(curl -sf http://127.0.0.1:5000/api/data)
    jq -j .text <<<"$r" >"/home/user/raw_data/$(jq -r .id <<<"$r").txt"
done
P
cat >filter.sh <<'P'
#!/bin/bash
export LC_ALL=C
grep -qaF -e $'\xe2\x80\x8b' -e $'\xe2\x80\x8c' -e $'\xe2\x80\x8d' -e $'\xef\xbb\xbf' "$1" && exit 1
p=$(tr -cd '[:punct:]' <"$1" | wc -c)
a=$(tr -cd '[:alnum:]' <"$1" | wc -c)
((2 * p <= a))
P
chmod +x etl.sh filter.sh; ./etl.sh; for f in raw_data/*; do ./filter.sh $f; echo -n $?; done
