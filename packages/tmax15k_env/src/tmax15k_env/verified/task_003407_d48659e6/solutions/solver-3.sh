cat > /home/user/curate.py <<'S'
#!/usr/bin/env python3
import fcntl, glob, io, json, lzma, os, shutil, tarfile, zipfile
from concurrent.futures import ThreadPoolExecutor
HOME = "/home/user"
DEST = HOME + "/curated_artifacts"
REG = HOME + "/registry.json"
BANNED = ".dll"  # Read from the rule sheet by OCR after enlarging it.

def register(name):
    with open(REG, "r+") as f:
        fcntl.flock(f, fcntl.LOCK_EX)
        names = sorted(set(json.load(f)) | {name})
        f.seek(0)
        json.dump(names, f, separators=(",", ":"))
        f.truncate()
        f.flush()

def extract(path):
    with zipfile.ZipFile(path) as z:
        for m in z.infolist():
            out = os.path.realpath(os.path.join(DEST, m.filename))
            if m.is_dir() or os.path.isabs(m.filename) or not out.startswith(DEST + "/"):
                continue
            if os.path.normpath(m.filename).split("/")[0] == ".." or out.lower().endswith(BANNED):
                continue
            os.makedirs(os.path.dirname(out), exist_ok=True)
            with z.open(m) as src, open(out, "ab") as dst:
                fcntl.flock(dst, fcntl.LOCK_EX)
                dst.truncate(0)
                shutil.copyfileobj(src, dst)
            register(os.path.relpath(out, DEST))

def plain(t):
    t.uid = t.gid = t.mtime = 0
    t.uname = t.gname = ""
    return t

os.makedirs(DEST, exist_ok=True)
if not os.path.exists(REG):
    with open(REG, "w") as f:
        f.write("[]")
with ThreadPoolExecutor(4) as pool:
    list(pool.map(extract, sorted(glob.glob(HOME + "/incoming_artifacts/*.zip"))))
buf = io.BytesIO()
with tarfile.open(fileobj=buf, mode="w", format=tarfile.GNU_FORMAT) as t:
    for p in (DEST, REG):
        t.add(p, os.path.basename(p), filter=plain)
raw = buf.getvalue()
size = min(max(len(raw), 4096), 1 << 26)
best = min((lzma.compress(raw, check=lzma.CHECK_CRC32, filters=[dict(id=lzma.FILTER_LZMA2,
    preset=9 | lzma.PRESET_EXTREME, dict_size=size, lc=lc, pb=pb)]) for lc, pb in ((0, 0), (3, 0), (3, 2))), key=len)
with open(HOME + "/final_archive.tar.xz", "wb") as f:
    f.write(best)
S
python3 /home/user/curate.py
