set -e
cd /home/user
cat > scan_logs.py <<'X'
import io, tarfile, zipfile
from os.path import basename
from pathlib import Path
with open('/home/user/found_errors.log', 'wb') as out:
    for p in sorted(Path('/home/user/archive_mess').rglob('*.tar')):
        with tarfile.open(p) as t:
            for m in t:
                if not (m.isfile() and m.name.endswith('.zip')):
                    continue
                z = zipfile.ZipFile(io.BytesIO(t.extractfile(m).read()))
                for n in z.namelist():
                    if n.endswith('.txt'):
                        for line in z.open(n):
                            if b'ERROR_STATE_RACE_CONDITION' in line:
                                out.write(f'{p.name} -> {basename(m.name)} -> {basename(n)}: '.encode() + line.rstrip(b'\n') + b'\n')
X
python3 scan_logs.py
cat found_errors.log
