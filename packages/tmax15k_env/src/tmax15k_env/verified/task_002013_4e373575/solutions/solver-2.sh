#!/bin/bash
set -e
cd /home/user; mkdir -p recovered
fls -rd /app/legacy_data.img | sed -n 's/.* \([0-9]*\):\t\(.*\.dat\)$/\1 \2/p' | while read ino name; do icat -r /app/legacy_data.img $ino > recovered/$name; done
tesseract /app/struct_spec.png struct_spec 2>/dev/null
cat > filter.py <<'E'
#!/usr/bin/env python3
"""Print the .dat files that ingest.bin can process without crashing."""
import os
import sys


def crashes(h):
    # magic 49 4F, sensor type 3, little-endian payload length above 0xFF
    return len(h) == 5 and h[:3] == b"\x49\x4f\x03" and int.from_bytes(h[3:], "little") > 0xFF


if len(sys.argv) != 2:
    sys.exit("usage: filter.py DIR")
for name in sorted(os.listdir(sys.argv[1])):
    path = os.path.join(sys.argv[1], name)
    if name.endswith(".dat") and os.path.isfile(path):
        with open(path, "rb") as f:
            if not crashes(f.read(5)):
                print(name)
E
chmod +x filter.py
mkdir -p /tmp/cases; cp recovered/* /tmp/cases; printf 'IO\3\377\0' > /tmp/cases/a.dat; printf 'IO\2\0\2' > /tmp/cases/b.dat; printf 'IO\3\0\1' > /tmp/cases/c.dat
./filter.py /tmp/cases; od -An -tx1 recovered/*
set +e; ulimit -c 0; for f in /tmp/cases/*; do /app/ingest.bin $f; echo $f $?; done
