cd /home/user
cat > process_updates.py <<'E'
import fcntl
import tarfile
import time
from pathlib import Path

docs = Path("/home/user/docs")
with tarfile.open("/home/user/updates.tar") as tar, open("/home/user/update_log.txt", "a") as log:
    for member in tar:
        if member.name.startswith("/") or "../" in member.name or not member.isfile():
            continue
        dest = docs / member.name
        dest.parent.mkdir(parents=True, exist_ok=True)
        dest.write_bytes(tar.extractfile(member).read())
        fcntl.flock(log, fcntl.LOCK_EX)
        try:
            log.write(f"{dest}\n")
            log.flush()
        finally:
            fcntl.flock(log, fcntl.LOCK_UN)
for path in docs.rglob("*.md"):
    if path.is_file() and time.time() - path.stat().st_mtime <= 600:
        path.write_bytes(b"<!-- REVIEWED -->\n" + path.read_bytes())
E
python3 process_updates.py; cat update_log.txt; grep -r . docs
