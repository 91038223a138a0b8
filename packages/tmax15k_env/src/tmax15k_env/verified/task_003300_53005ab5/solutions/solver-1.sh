cd /home/user
cat > process_updates.py <<'E'
import fcntl, shutil, tarfile, time
from pathlib import Path

DOCS = Path("/home/user/docs")
with tarfile.open("/home/user/updates.tar") as tar:
    for m in tar:
        if "../" in m.name or m.name.startswith("/") or not m.isfile():
            continue
        dest = DOCS / m.name
        dest.parent.mkdir(parents=True, exist_ok=True)
        # Writing the content gives each extracted file the current modification time.
        with open(dest, "wb") as out:
            shutil.copyfileobj(tar.extractfile(m), out)
        with open("/home/user/update_log.txt", "a") as log:
            fcntl.flock(log, fcntl.LOCK_EX)
            log.write(f"{dest}\n")
            log.flush()
            fcntl.flock(log, fcntl.LOCK_UN)
for p in DOCS.rglob("*.md"):
    if p.is_file() and time.time() - p.stat().st_mtime <= 600:
        p.write_bytes(b"<!-- REVIEWED -->\n" + p.read_bytes())
E
python3 process_updates.py; cat update_log.txt; grep -rc REVIEWED docs
