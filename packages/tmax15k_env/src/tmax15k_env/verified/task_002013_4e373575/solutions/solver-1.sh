#!/bin/bash
set -e
cd /home/user
mkdir -p /home/user/recovered
for ino in $(debugfs -R lsdel /app/legacy_data.img 2>/dev/null | awk '$3 ~ /^100/ {print $1}'); do
  debugfs -R "dump <$ino> /home/user/recovered/inode_$ino.dat" /app/legacy_data.img
done
cat > /home/user/filter.py <<'E'
#!/usr/bin/env python3
"""List the .dat files that ingest.bin can process without crashing."""
import os, struct, sys


def crashes(path):
    # Header: magic "IO", sensor type (u8), payload length (u16 LE). Per the
    # disassembly, short files and other magics are ignored without a crash.
    with open(path, "rb") as f:
        header = f.read(5)
    if len(header) < 5:
        return False
    magic, sensor, length = struct.unpack("<2sBH", header)
    return magic == b"IO" and sensor == 3 and length > 0xFF


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: filter.py DIRECTORY")
    for name in sorted(os.listdir(sys.argv[1])):
        path = os.path.join(sys.argv[1], name)
        if name.endswith(".dat") and os.path.isfile(path) and not crashes(path):
            print(name)
E
chmod +x /home/user/filter.py
od -tx1 /home/user/recovered/*; /home/user/filter.py /home/user/recovered
