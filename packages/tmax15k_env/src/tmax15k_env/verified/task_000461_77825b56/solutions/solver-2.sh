cd /home/user
cat > recommend.sh <<'E'
#!/bin/bash
# With an item id it prints recommendations; without one it serves requests.
recommend() {
    local target top
    target=$(awk -F, -v id="$1" '$1 == id { print $2 "," $3 "," $4 }' /home/user/items.csv)
    [ -n "$target" ] || { echo; return; }
    top=$(while IFS=, read -r id vector; do
        [ "$id" = "$1" ] || [ "$id" = item_id ] || echo "$id $(/app/score_calc "$target" "$vector")"
    done < /home/user/items.csv | sort -s -k2,2gr | head -3)
    awk '{ s[NR] = $2 } END { for (i = 0; i < 10; i++) { m = 0; for (j = 0; j < NR; j++) m += s[1 + int(rand() * NR)] / NR; if (!i || m < low) low = m }
        print "Bootstrap lower bound: " low }' <<< "$top" >&2
    cut -d' ' -f1 <<< "$top" | paste -sd,
}
case ${1:-} in
    "") exec socat -t 5 TCP-LISTEN:8888,bind=127.0.0.1,reuseaddr,fork EXEC:"/home/user/recommend.sh --client" ;;
    --client) while read -r line; do recommend "${line%$'\r'}"; done ;;
    *) recommend "$1" ;;
esac
E
chmod +x recommend.sh
nohup ./recommend.sh >/dev/null 2>&1 &
for i in $(seq 50); do printf '101\n103\n' | socat -t 3 - TCP:127.0.0.1:8888 2>/dev/null && break; sleep 0.1; done
