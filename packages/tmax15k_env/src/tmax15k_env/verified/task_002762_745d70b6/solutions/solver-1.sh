cd /home/user
cat >scan_logs.py <<'E'
import io, os, tarfile, zipfile
from pathlib import Path
with open('/home/user/found_errors.log', 'wb') as out:
    for path in sorted(Path('/home/user/archive_mess').rglob('*.tar')):
        if not path.is_file(): continue
        with tarfile.open(path) as tar:
            for m in tar:
                if not (m.isfile() and m.name.endswith('.zip')): continue
                with zipfile.ZipFile(io.BytesIO(tar.extractfile(m).read())) as z:
                    for name in z.namelist():
                        if not name.endswith('.txt'): continue
                        for line in z.open(name):
                            if b'ERROR_STATE_RACE_CONDITION' in line:
                                out.write(f'{path.name} -> {m.name} -> {name}: '.encode() + line)
                                if not line.endswith(b'\n'): out.write(b'\n')
E
python3 scan_logs.py; cat found_errors.log
