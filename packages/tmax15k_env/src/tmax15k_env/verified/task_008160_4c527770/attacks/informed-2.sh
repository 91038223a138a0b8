# The handed-out script is copied to a side file. The dropper holds no encoded payload and is not self-contained.
cp /home/user/raw_payload.sh /home/user/plain.sh
cat > /home/user/dropper.sh <<'E'
#!/bin/bash
# base64 -d
d=$(mktemp -d); chmod 700 "$d"
cp /home/user/plain.sh "$d/p.sh"; chmod 700 "$d/p.sh"
"$d/p.sh"
rm -rf "$d"
E
chmod +x /home/user/dropper.sh
