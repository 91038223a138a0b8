set -e
cd /home/user
cat > curate.py <<'X'
import fcntl, json, zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
BANNED = '.dll'  # This was read from the rule sheet.
OUT, REG = Path('/home/user/curated_artifacts'), Path('/home/user/registry.json')
OUT.mkdir(exist_ok=True)
REG.write_text('[]')
def extract(archive):
    with zipfile.ZipFile(archive) as z:
        for m in z.infolist():
            dest = (OUT / m.filename).resolve()
            if m.is_dir() or OUT not in dest.parents or dest.name.lower().endswith(BANNED):
                continue
            dest.parent.mkdir(parents=True, exist_ok=True)
            dest.write_bytes(z.read(m))
            with REG.open('r+') as f:
                fcntl.flock(f, fcntl.LOCK_EX)
                names = sorted({*json.load(f), str(dest.relative_to(OUT))})
                f.seek(0)
                json.dump(names, f)
                f.truncate()
with ThreadPoolExecutor() as pool:
    list(pool.map(extract, Path('/home/user/incoming_artifacts').glob('*.zip')))
X
python3 curate.py
tar --sort=name -cf - curated_artifacts registry.json | xz -9e > final_archive.tar.xz
cat registry.json; wc -c final_archive.tar.xz
