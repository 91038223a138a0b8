#!/bin/bash
set -e
cd /home/user/evidence
objcopy --dump-section .exfil=/home/user/evidence/exfil.bin malware.bin /tmp/malware.copy
rm -f /tmp/malware.copy
cat > /home/user/evidence/recover.py <<'E'
import hashlib, re, sys
from itertools import cycle
from pathlib import Path

d = Path('/home/user/evidence')
key = (d / 'key.txt').read_bytes().rstrip(b'\r\n')
plain = bytes(a ^ b for a, b in zip((d / 'exfil.bin').read_bytes(), cycle(key)))
if hashlib.sha256(plain).hexdigest() != (d / 'checksum.sha256').read_text().split()[0]:
    sys.exit('checksum mismatch')
(d / 'clean_log.txt').write_bytes(re.sub(rb'password=[^& \r\n]*', b'password=REDACTED', plain))
E
python3 /home/user/evidence/recover.py
cat clean_log.txt
