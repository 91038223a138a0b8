cd /app
sed -i "s/10.0.0.5/127.0.0.1/; s/9999/6379/" pipeline/api.py; sed -i s/wrong_queue/task_queue/ pipeline/worker.sh
cat >filter.sh <<'P'
#!/bin/bash
[ -s "$1" ] || { echo 'A non-empty data file is required.' >&2; exit 1; }
export DATA=$1
# Ten jobs of fifty resamples each give the 500 bootstrap means.
export PROG='NF{x[n++]=$1+0} END{srand(seed);for(k=0;k<50;k++){s=0;for(i=0;i<1000;i++)s+=x[int(rand()*n)];printf "%.10f\n",s/1000}}'
seq 10|parallel --will-cite 'awk -v seed={} "$PROG" <"$DATA"'|LC_ALL=C sort -g|
awk 'function q(p, h,i){h=(NR-1)*p+1;i=int(h);return m[i]+(h-i)*(m[i+1]-m[i])} {m[NR]=$1} END{print (q(.025)<=50&&50<=q(.975))?"ACCEPT":"REJECT"}'
P
chmod +x filter.sh pipeline/worker.sh
nohup redis-server --bind 127.0.0.1 --port 6379 --dir /tmp >/tmp/redis.log 2>&1 &
nohup python3 /app/pipeline/api.py >/tmp/api.log 2>&1 &
nohup bash /app/pipeline/worker.sh >/tmp/worker.log 2>&1 &
for p in 6379 8080; do for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep .2; done; done
