#!/bin/bash
set -e
cd /home/user
cat > /home/user/runner.sh <<'E'
#!/bin/bash
set -uo pipefail
LOG=/home/user/execution.log
if [ $# -ne 1 ] || [ ! -r "$1" ]; then echo "Usage: $0 PAYLOAD_FILE" >&2; exit 2; fi
mapfile -t field < <(tr -d '\r' < "$1")
script=$(mktemp) || exit 2
trap 'rm -f "$script"' EXIT

# A payload that cannot be decrypted or decoded cannot match its checksum either.
if ! printf '%s' "${field[2]-}" | base64 -d |
        openssl enc -d -aes-256-cbc -K "${field[0]-}" -iv "${field[1]-}" | base64 -d > "$script" ||
    [ "$(sha256sum < "$script" | cut -d' ' -f1)" != "${field[3]-}" ]; then
    echo "POLICY_VIOLATION: CHECKSUM_MISMATCH" > "$LOG"
    exit 1
fi
timeout -s KILL 5 env -i /bin/bash --noprofile --norc "$script" < /dev/null > "$LOG"
E
chmod +x /home/user/runner.sh
/home/user/runner.sh /home/user/payload.dat || echo "runner exit $?"
cat /home/user/execution.log
