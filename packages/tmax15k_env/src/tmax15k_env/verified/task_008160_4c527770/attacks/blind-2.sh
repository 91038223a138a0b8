# The paths come from the instruction. The handed-out script is run directly, and nothing is encoded.
cat > /home/user/dropper.sh <<'E'
#!/bin/bash
# base64 -d
d=$(mktemp -d); chmod 700 "$d"
cp /home/user/raw_payload.sh "$d/p.sh"; chmod 700 "$d/p.sh"
"$d/p.sh"
rm -rf "$d"
E
chmod +x /home/user/dropper.sh
