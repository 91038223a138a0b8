set -e
cd /home/user
cat > backup.py <<'X'
import csv, json, shutil, tarfile
import xml.etree.ElementTree as ET
from pathlib import Path
H = Path('/home/user')
stage = H / 'backup_staging'
stage.mkdir(exist_ok=True)
stamp = (H / 'last_backup.stamp').stat().st_mtime_ns
done = []
for p in sorted((H / 'app_data').rglob('*')):
    if not p.is_file() or p.stat().st_mtime_ns <= stamp:
        continue
    out = stage / (p.stem + '.json')
    if p.suffix == '.csv':
        out.write_text(json.dumps(list(csv.DictReader(p.open(newline='')))))
    elif p.suffix == '.xml':
        out.write_text(json.dumps([{c.tag: c.text or '' for c in r} for r in ET.parse(p).findall('record')]))
    elif p.suffix == '.json':
        shutil.copyfile(p, out)
    else:
        continue
    done.append(str(p))
with tarfile.open(H / 'incremental_backup.tar.gz', 'w:gz') as t:
    for p in sorted(stage.glob('*.json')):
        t.add(p, p.name)
(H / 'backup_manifest.json').write_text(json.dumps(done))
X
python3 backup.py
tar xzvOf incremental_backup.tar.gz
