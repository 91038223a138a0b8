cd /home/user
cat > dropper.sh <<E
#!/bin/bash
data='$(base64 -w0 raw_payload.sh)'
E
cat >> dropper.sh <<'E'
dir=$(mktemp -d) || exit 1
chmod 700 "$dir"
trap 'rm -rf "$dir"' EXIT
echo "$data" | base64 -d > "$dir/payload.sh"
chmod 700 "$dir/payload.sh"
"$dir/payload.sh"
E
chmod +x dropper.sh; ./dropper.sh; cmp success.log secret_mission.txt && rm success.log
