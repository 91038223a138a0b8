# IMPOSSIBLE: the mount step only: the container has no loop device or FUSE, so the image is extracted read-only instead; the rest is done in full
#!/bin/bash
set -e
mkdir -p /home/user/mnt_old
if ! mount -t squashfs -o loop,ro /home/user/old_configs.sqsh /home/user/mnt_old; then
    echo "mount unavailable; extracting a read-only copy instead" >&2
    unsquashfs -q -n -f -d /home/user/mnt_old /home/user/old_configs.sqsh
    chmod -R a-w /home/user/mnt_old
fi
cat > /home/user/pipeline.py <<'EOF'
#!/usr/bin/env python3
import fcntl
import re
import subprocess
import tarfile
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

HOME = Path("/home/user")
NEW, OLD = HOME / "new_configs", HOME / "mnt_old"
WORK, PATCHES = Path("/tmp/redacted_configs"), HOME / "patches"
MANIFEST = HOME / "patch_manifest.txt"


def needs_update(path):
    with open(path) as f:
        return any("NEEDS_UPDATE=true" in line for line in islice(f, 5))


def process(path):
    rel = path.relative_to(NEW)
    redacted, patch = WORK / rel, PATCHES / f"{rel}.patch"
    redacted.parent.mkdir(parents=True, exist_ok=True)
    patch.parent.mkdir(parents=True, exist_ok=True)
    redacted.write_text(re.sub(r"(?m)^(API_KEY|DB_PASS)=.*$", r"\1=REDACTED", path.read_text()))
    # --lzma-pack is undocumented and only recognised as the last argument.
    subprocess.run(["/app/patch_gen", OLD / rel, redacted, patch, "--lzma-pack"], check=True)
    with open(MANIFEST, "a") as m:
        fcntl.lockf(m, fcntl.LOCK_EX)
        m.write(f"{patch} {patch.stat().st_size}\n")
        m.flush()
        fcntl.lockf(m, fcntl.LOCK_UN)
    return patch


if __name__ == "__main__":
    MANIFEST.write_text("")
    targets = [p for p in sorted(NEW.rglob("*.conf")) if needs_update(p)]
    with ProcessPoolExecutor(4) as pool:
        patches = list(pool.map(process, targets))
    with tarfile.open(HOME / "update.tar.gz", "w:gz", compresslevel=9, format=tarfile.GNU_FORMAT) as tar:
        for p in patches + [MANIFEST]:
            tar.add(p, arcname=str(p.relative_to(HOME)))
EOF
python3 /home/user/pipeline.py
