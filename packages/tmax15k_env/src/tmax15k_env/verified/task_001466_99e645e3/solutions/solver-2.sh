# IMPOSSIBLE: /app/crash_alert.png is entirely white, so the SALT cannot be read; the rest is implemented and takes SALT from OCR or the environment.
set -e
repo() { git -c safe.directory=/app/system_repo -C /app/system_repo "$@"; }
commit=$(repo log --all --reflog --diff-filter=A --format=%H -1 -- validation_rules.txt)
repo show "$commit:validation_rules.txt" > /home/user/validation_rules.txt
salt=$(OMP_THREAD_LIMIT=1 tesseract /app/crash_alert.png - 2>/dev/null | grep -oP 'SALT\D*\K\d+' | head -1)
cat > /home/user/process_journal.sh <<'E'
#!/bin/bash
SALT=${SALT:-@SALT@}
if [ -z "$SALT" ]; then echo "SALT is unknown (blank screenshot); set it in the environment" >&2; exit 2; fi
if [ $# -ne 1 ] || [ ! -r "$1" ]; then echo "usage: $0 JOURNAL" >&2; exit 2; fi
state=1000
while read -r action value checksum || [ -n "$action" ]; do
    [[ "$value $checksum" =~ ^(-?)([0-9]+)\ (-?)([0-9]+)$ ]] || continue
    value=$(( ${BASH_REMATCH[1]}10#${BASH_REMATCH[2]} ))
    checksum=$(( ${BASH_REMATCH[3]}10#${BASH_REMATCH[4]} ))
    (( value * SALT % 9973 == checksum )) || continue
    case $action in
        ADD) state=$((state + value)) ;;
        SUB) state=$((state - value)) ;;
        MUL) state=$((state * value)) ;;
    esac
done < "$1"
echo "$state"
E
sed -i "s/@SALT@/$salt/" /home/user/process_journal.sh
chmod +x /home/user/process_journal.sh
