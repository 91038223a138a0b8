#!/bin/bash
set -e
cd /home/user
cat > /home/user/runner.sh <<'E'
#!/bin/bash
set -uo pipefail
LOG=/home/user/execution.log
if [ $# -ne 1 ] || [ ! -r "$1" ]; then echo "usage: $0 PAYLOAD_FILE" >&2; exit 2; fi
mapfile -t field < <(tr -d '\r' < "$1")
script=$(mktemp) || exit 2
trap 'rm -f "$script"' EXIT
violation() { printf 'POLICY_VIOLATION: CHECKSUM_MISMATCH' > "$LOG"; exit 1; }

printf '%s' "${field[2]-}" | base64 -d |
    openssl enc -d -aes-256-cbc -K "${field[0]-}" -iv "${field[1]-}" |
    base64 -d > "$script" || violation
[ "$(sha256sum < "$script" | cut -d' ' -f1)" = "${field[3]-}" ] || violation
timeout -s KILL 5 env -i /bin/bash --noprofile --norc "$script" > "$LOG" < /dev/null
E
chmod +x /home/user/runner.sh
/home/user/runner.sh /home/user/payload.dat
