cat > /home/user/extract.py <<'X'
import os, tarfile
dest = '/home/user/safe_configs'
os.makedirs(dest, exist_ok=True)
with tarfile.open('/home/user/config_backup.tar') as t:
    for m in t.getmembers():
        if not m.name.startswith('/') and '..' not in m.name.split('/') and (m.isfile() or m.isdir()):
            t.extract(m, dest)
p = max((os.path.join(d, f) for d, _, fs in os.walk(dest) for f in fs), key=os.path.getmtime)
c = open(p).read()
open('/home/user/report.txt', 'w').write(f'Filename: {os.path.basename(p)}\nContent: {c}' + ('' if c.endswith('\n') else '\n'))
X
python3 /home/user/extract.py; cat /home/user/report.txt
