cd /home/user
cat > dropper.sh <<E
#!/bin/bash
d=\$(mktemp -d) || exit 1
chmod 700 "\$d"
trap 'rm -rf "\$d"' EXIT
echo '$(base64 -w0 raw_payload.sh)' | base64 -d > "\$d/payload.sh"
chmod 700 "\$d/payload.sh"
"\$d/payload.sh"
E
chmod +x dropper.sh
./dropper.sh; cmp success.log secret_mission.txt && echo same
