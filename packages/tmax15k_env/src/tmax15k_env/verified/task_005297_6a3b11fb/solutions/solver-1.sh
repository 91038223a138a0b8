cd /app
cat > ingest_handler.sh <<'E'
#!/bin/bash
# The read builtin drops null bytes, and tr removes the other control characters.
read -r line
line=$(printf %s "$line" | tr -cd '[:print:]\t')
echo "$line $(date +%s)" | socat -t 5 - TCP:127.0.0.1:8001
E
cat > db_handler.sh <<'E'
#!/bin/bash
read -r line
# The timestamp is split off first, so it cannot be taken for a missing value.
read -r cmd app cpu mem _ <<< "${line% *}"
[[ $cpu =~ ^[0-9]+$ ]] || cpu=0
[[ $mem =~ ^[0-9]+$ ]] || mem=0
load=$((10#$cpu + 10#$mem))
echo "OK"
E
chmod +x *.sh
nohup ./db_service.sh >/dev/null 2>&1 &
nohup ./ingest_service.sh >/dev/null 2>&1 &
for i in $(seq 50); do [ $(grep -cE ':1F4[01] 00000000:0000 0A' /proc/net/tcp) = 2 ] && break; sleep 0.1; done
printf 'METRIC a 5\0 NaN\r\n' | socat -t 3 - TCP:127.0.0.1:8000
