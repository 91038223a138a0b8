cd /home/user
cat >validate_payload <<'E'
#!/usr/bin/env python3
import sys
d=open(sys.argv[1],'rb').read()
sys.exit(0 if len(d)>=6 and d[:4]==b'SENS' and int.from_bytes(d[4:6],'big')<=len(d)-6 else 1)
E
cat >supervisor.sh <<'E'
#!/bin/bash
shopt -s nullglob dotglob
S=/home/user/spool
for f in "$S"/incoming/*; do
  [ -f "$f" ] || continue
  if /home/user/validate_payload "$f"; then
    /app/sensor_parser "$f" >"$S/processed/${f##*/}" && rm -- "$f"
  else
    mv -- "$f" "$S/quarantine/"
  fi
done
E
chmod +x validate_payload supervisor.sh; mkdir -p spool/{incoming,processed,quarantine}; chmod 733 spool/incoming
for f in /app/corpus/*/*; do ./validate_payload $f; echo $f $?; done
