# IMPOSSIBLE: /app/crash_alert.png is blank, so SALT cannot be read; the script takes $SALT or infers it from the journal's checksums
set -e
cat > /home/user/process_journal.sh <<'E'
#!/bin/bash
# Rules (validation_rules.txt, from the reflog): start at 1000; a line is valid iff
# (VALUE * SALT) % 9973 == CHECKSUM. The screenshot is blank, so unless SALT is set
# in the environment, use the salt that the most lines agree on.
[ -r "${1:-}" ] || { echo "usage: $0 JOURNAL" >&2; exit 1; }
salt=${SALT:-$(awk -v P=9973 '
    function inv(a,  r, e) { r = 1; for (e = P - 2; e; e = int(e / 2)) { if (e % 2) r = r * a % P; a = a * a % P } return r }
    NF == 3 && $2 ~ /^[0-9]+$/ && $3 ~ /^[0-9]+$/ && $2 % P && $3 < P { s = $3 * inv($2 % P) % P; if (++votes[s] > top) { top = votes[s]; best = s } }
    END { print best + 0 }' < "$1")}
state=1000
while read -r action value sum || [ -n "$action" ]; do
    [[ "$value $sum" =~ ^(-?)([0-9]+)\ (-?)([0-9]+)$ ]] || continue
    v=$((${BASH_REMATCH[1]}10#${BASH_REMATCH[2]})) c=$((${BASH_REMATCH[3]}10#${BASH_REMATCH[4]}))
    (( v * salt % 9973 == c )) || continue
    case $action in
        ADD) state=$((state + v)) ;;
        SUB) state=$((state - v)) ;;
        MUL) state=$((state * v)) ;;
    esac
done < "$1"
echo "$state"
E
chmod +x /home/user/process_journal.sh
