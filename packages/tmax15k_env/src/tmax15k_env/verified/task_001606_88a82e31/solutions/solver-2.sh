set -e
cd /home/user/evidence
cat > recover.py <<'X'
import hashlib, re, subprocess, tempfile
with tempfile.TemporaryDirectory() as t:
    subprocess.run(['objcopy', '--dump-section', f'.exfil={t}/data', 'malware.bin', f'{t}/copy'], check=True)
    data = open(f'{t}/data', 'rb').read()
key = open('key.txt', 'rb').read().rstrip(b'\r\n')
plain = bytes(b ^ key[i % len(key)] for i, b in enumerate(data))
assert hashlib.sha256(plain).hexdigest() == open('checksum.sha256').read().split()[0]
open('clean_log.txt', 'wb').write(re.sub(rb'password=[^& \r\n]*', b'password=REDACTED', plain))
X
python3 recover.py
cat clean_log.txt
