# IMPOSSIBLE: the generators run for 3 minutes, beyond the 100 s limit; the processor is left running and completes afterwards
set -e
cd /home/user
mkdir -p raw_docs legacy_docs processed_docs
cat > process_docs.py <<'E'
import glob
import gzip
import hashlib
import io
import os
import socket
import tarfile
import time
import zlib

OUT, DRAFT = "/home/user/processed_docs", "/home/user/raw_docs/active_draft.md"
count = 0


def send(data):
    for _ in range(100):
        try:
            with socket.create_connection(("localhost", 9000), 5) as s:
                return s.sendall(data)
        except OSError:
            time.sleep(0.3)
    raise SystemExit("indexer unreachable")


def emit(lines, minimum=500):
    global count
    while len(lines) >= minimum:
        data = b"".join(lines[:500])
        del lines[:500]
        count += 1
        name = f"chunk_{count:04d}.md"
        with open(f"{OUT}/{name}", "wb") as f:
            f.write(data)
        with open(f"{OUT}/manifest.txt", "a") as f:
            f.write(f"{hashlib.sha256(data).hexdigest()}  {name}\n")
        send(data)


def read_archive(path):
    with open(path, "rb") as f:
        raw = gzip.decompress(f.read())  # checks the CRC
    with tarfile.open(fileobj=io.BytesIO(raw)) as t:
        return [l + b"\n" for m in t if m.isfile() and m.name.endswith(".md") for l in t.extractfile(m).read().splitlines()]


active, legacy, partial, pos, done, bad = [], [], b"", 0, set(), {}
start = last = time.time()
while time.time() - start < 180 or time.time() - last < 10:
    if os.path.exists(DRAFT):
        with open(DRAFT, "rb") as f:
            f.seek(pos)
            new = f.read()
        if new:
            pos, last = pos + len(new), time.time()
            *whole, partial = (partial + new).split(b"\n")
            active += [l + b"\n" for l in whole]
            emit(active)
    for path in sorted(set(glob.glob("/home/user/legacy_docs/*.tar.gz")) - done):
        size = os.path.getsize(path)
        if bad.get(path) == size:
            continue
        try:
            legacy += read_archive(path)
            done.add(path)
        except (OSError, EOFError, zlib.error, tarfile.TarError):
            bad[path] = size  # corrupt or still being written; retry if it grows
        emit(legacy)
    time.sleep(0.2)
emit(active + legacy, 1)
print(f"All data processed: {count} chunks")
E
nohup /app/start_services.sh > services.log 2>&1 &
nohup python3 /home/user/process_docs.py > processor.log 2>&1 &
sleep 88
