cd /home/user
cat > recommend.sh <<'E'
#!/bin/bash
# With an item id this prints its three nearest items; without one it serves them over TCP.
ITEMS=/home/user/items.csv
recommend() {
  local target id v
  target=$(awk -F, -v id="$1" '$1 == id {print $2 "," $3 "," $4}' $ITEMS)
  [ -n "$target" ] || { echo; return; }
  while IFS=, read -r id v || [ -n "$id" ]; do
    [ "$id" = "$1" ] || [ "$id" = item_id ] || echo "$id $(/app/score_calc "$target" "$v")"
  done < $ITEMS | LC_ALL=C sort -s -k2,2gr | head -3 | cut -d' ' -f1 | paste -sd,
}
case $1 in
  '') exec socat -t 10 TCP-LISTEN:8888,bind=127.0.0.1,reuseaddr,fork EXEC:'/home/user/recommend.sh --handle' ;;
  --handle) while read -r id; do recommend "${id%$'\r'}"; done ;;
  *) recommend "$1" ;;
esac
E
chmod +x recommend.sh; nohup ./recommend.sh >/dev/null 2>&1 &
for i in $(seq 30); do echo 101 | nc -N 127.0.0.1 8888 && break; sleep 0.1; done
