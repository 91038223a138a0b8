#!/bin/bash
set -euo pipefail
cat > /home/user/organizer.py <<'EOF'
#!/usr/bin/env python3
"""Run the log emitter and collect the lines in its nested archives.

The emitter writes NAME.tmp and renames it to NAME.zip once it is complete, so
only .zip files are read. Unreadable ones are retried, then set aside as .bad.
"""
import io
import os
import signal
import subprocess
import sys
import tarfile
import time
import zipfile
import zlib

DROPZONE = "/home/user/dropzone"
MASTER = "/home/user/master_log.txt"
RETRY_SECONDS = 5
running = True
first_failure = {}


def stop(signum, frame):
    global running
    running = False


def read_event(path):
    with zipfile.ZipFile(path) as z:
        inner = z.read(next(n for n in z.namelist() if n.endswith(".tar.gz")))
    with tarfile.open(fileobj=io.BytesIO(inner), mode="r:gz") as tar:
        member = next(m for m in tar if os.path.basename(m.name) == "event.log")
        return tar.extractfile(member).read().rstrip(b"\r\n")


def drain(master):
    done = 0
    for name in sorted(os.listdir(DROPZONE)):
        if not name.endswith(".zip"):
            continue
        path = os.path.join(DROPZONE, name)
        try:
            line = read_event(path)
        except FileNotFoundError:
            continue
        except (OSError, EOFError, StopIteration, zipfile.BadZipFile, tarfile.TarError, zlib.error) as e:
            now = time.monotonic()
            if now - first_failure.setdefault(name, now) > RETRY_SECONDS:
                print(f"unreadable archive {name}: {e!r}", file=sys.stderr)
                os.replace(path, path + ".bad")
                del first_failure[name]
            continue
        if line:
            master.write(line + b"\n")
        os.unlink(path)
        first_failure.pop(name, None)
        done += 1
    return done


def main():
    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    os.makedirs(DROPZONE, exist_ok=True)
    with open(MASTER, "ab", buffering=0) as master:
        emitter = subprocess.Popen(["/app/log_emitter"], stdout=subprocess.DEVNULL, start_new_session=True)
        try:
            while running:
                if not drain(master):
                    time.sleep(0.02)
        finally:
            try:
                # The emitter's own process group includes its tar/zip children.
                os.killpg(emitter.pid, signal.SIGTERM)
                emitter.wait(timeout=2)
            except ProcessLookupError:
                pass
            except subprocess.TimeoutExpired:
                os.killpg(emitter.pid, signal.SIGKILL)
                emitter.wait()
        drain(master)


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/organizer.py
