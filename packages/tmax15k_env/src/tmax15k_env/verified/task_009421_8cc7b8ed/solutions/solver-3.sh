cd /home/user
cat >clean_scans.py <<'P'
import csv, os, shutil
from pathlib import Path
src, dst = Path('/home/user/raw_dataset'), Path('/home/user/clean_dataset')
dst.mkdir(exist_ok=True)
rows = []
for p in src.rglob('*.dat'):
    if not p.is_file():
        continue
    with p.open('rb') as f:
        if f.read(4) != b'BRAN':
            continue
    rel = p.relative_to(src)
    target = dst / rel
    target.parent.mkdir(parents=True, exist_ok=True)
    tmp = str(target) + '.tmp'
    shutil.copyfile(p, tmp)
    os.replace(tmp, target)
    rows.append((str(rel), target.stat().st_size))
with open('/home/user/backup_manifest.csv', 'w', newline='') as f:
    csv.writer(f, lineterminator='\n').writerows(sorted(rows))
P
python3 clean_scans.py; cat backup_manifest.csv
