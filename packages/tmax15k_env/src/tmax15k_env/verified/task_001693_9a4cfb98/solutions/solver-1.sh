#!/bin/bash
set -e
cd /home/user
cat > validate_payload <<'E'
#!/usr/bin/env python3
"""Format: b"SENS", big-endian u16 length, data. The parser crashes if length exceeds the data present."""
import sys

try:
    with open(sys.argv[1], "rb") as f:
        d = f.read(6 + 0xFFFF)
except (IndexError, OSError):
    sys.exit(1)
sys.exit(0 if d[:4] == b"SENS" and len(d) >= 6 + int.from_bytes(d[4:6], "big") else 1)
E
mkdir -p spool/{incoming,processed,quarantine}
chmod 733 spool/incoming
cat > supervisor.sh <<'E'
#!/bin/bash
shopt -s nullglob dotglob
S=/home/user/spool
for f in "$S"/incoming/*; do
    [ -f "$f" ] || continue
    if /home/user/validate_payload "$f"; then
        /app/sensor_parser "$f" > "$S/processed/${f##*/}" && rm -f "$f"
    else
        mv -f "$f" "$S/quarantine/"
    fi
done
E
chmod +x validate_payload supervisor.sh
