cd /app
sed -i 's/^read -r line/&\n# The read drops null bytes, and other control characters are removed here.\nline=$(printf %s "$line" | tr -cd '"'[:print:]\\\\t'"')/; s/socat - /socat -t 5 - /' ingest_handler.sh
sed -i 's/^socat /socat -t 5 /' ingest_service.sh db_service.sh
cat > db_handler.sh <<'E'
#!/bin/bash
read -r -a fields
# The last field is the timestamp, which must not be taken for a missing value.
(( ${#fields[@]} )) && unset 'fields[-1]'
cpu=${fields[2]} mem=${fields[3]}
[[ $cpu =~ ^[0-9]+$ ]] || cpu=0
[[ $mem =~ ^[0-9]+$ ]] || mem=0
load=$((10#$cpu + 10#$mem))
echo "OK"
E
nohup ./db_service.sh >/dev/null 2>&1 &
nohup ./ingest_service.sh >/dev/null 2>&1 &
for i in $(seq 50); do [ "$(printf 'METRIC a 5\0 N/A\r\n' | socat -t 3 - TCP:127.0.0.1:8000 2>/dev/null)" = OK ] && echo ready && break; sleep 0.1; done; cat ingest_handler.sh
