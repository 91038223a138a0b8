cd /home/user
cat > runner.sh <<'E'
#!/bin/bash
[ $# -eq 1 ] && [ -r "$1" ] || { echo "usage: $0 payload" >&2; exit 2; }
log=/home/user/execution.log
mapfile -t L < <(tr -d '\r' < "$1")
t=$(mktemp); trap 'rm -f "$t"' EXIT
printf %s "${L[2]}" | base64 -d | openssl enc -d -aes-256-cbc -K "${L[0]}" -iv "${L[1]}" | base64 -d > "$t"
if [ "$(sha256sum < "$t" | cut -d' ' -f1)" != "${L[3]}" ]; then
  printf 'POLICY_VIOLATION: CHECKSUM_MISMATCH' > "$log"
  exit 1
fi
timeout -s KILL 5 env -i /bin/bash --noprofile --norc "$t" > "$log"
E
chmod +x runner.sh; ./runner.sh payload.dat; cat execution.log
