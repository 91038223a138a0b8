#!/bin/bash
set -e
cd /home/user
cat > loc_encoder.py <<'E'
#!/usr/bin/env python3
"""u32 LE byte length, the raw bytes (no normalization), zero padding to 16 bytes."""
import os
import struct
import sys

if len(sys.argv) != 2:
    sys.exit(1)
data = os.fsencode(sys.argv[1])
frame = struct.pack("<I", len(data)) + data
sys.stdout.buffer.write(frame + b"\0" * (-len(frame) % 16))
E
chmod +x loc_encoder.py
for s in "" a "Héllo World" "ﬁ①😀" $'e\xcc\x81' $'\xff' 1234567890123; do cmp <(/app/loc_encoder "$s") <(python3 loc_encoder.py "$s"); done; echo same
