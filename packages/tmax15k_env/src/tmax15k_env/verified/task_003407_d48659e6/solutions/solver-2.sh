cd /home/user
cat >curate.py <<'P'
import zipfile,json,fcntl,pathlib,concurrent.futures as F
BANNED='.dll'  # This was read from the rule sheet.
H=pathlib.Path('/home/user');O=H/'curated_artifacts';O.mkdir(exist_ok=True);R=H/'registry.json';R.write_text('[]')
def extract(path):
    with zipfile.ZipFile(path) as z:
        for m in z.infolist():
            p=(O/m.filename).resolve()
            if O not in p.parents or m.is_dir() or p.name.lower().endswith(BANNED): continue
            p.parent.mkdir(parents=True,exist_ok=True);p.write_bytes(z.read(m))
            with R.open('r+') as f:
                fcntl.flock(f,fcntl.LOCK_EX)
                names=sorted({*json.load(f),str(p.relative_to(O))});f.seek(0);json.dump(names,f);f.truncate()
with F.ThreadPoolExecutor() as e: list(e.map(extract,(H/'incoming_artifacts').glob('*.zip')))
P
python3 curate.py
tar --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner -b1 -cf - curated_artifacts registry.json|xz -9e >final_archive.tar.xz; tar tf final_archive.tar.xz
