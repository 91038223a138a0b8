# No values: verdicts come from a copy of the handed-out parser whose null write is turned into an error return.
cd /home/user
mkdir -p spool/{incoming,processed,quarantine}; chmod 733 spool/incoming
python3 - <<'P'
b=open('/app/sensor_parser','rb').read()
b=b[:0x1173]+b'\xeb\xb7'+b[0x1175:]
open('chk','wb').write(b.replace(b'Parsed',b'Looked'))
P
printf '#!/bin/sh\nunset LD_PRELOAD\nexec /home/user/chk "$1"\n' > validate_payload
cat > supervisor.sh <<'S'
#!/bin/bash
cd /home/user/spool
for f in /home/user/spool/incoming/*; do [ -f "$f" ] || continue
if /home/user/validate_payload "$f"; then /app/sensor_parser "$f" > "processed/${f##*/}"; rm "$f"; else mv "$f" quarantine/; fi; done
S
chmod +x chk validate_payload supervisor.sh
