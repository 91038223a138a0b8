#!/bin/bash
set -e
cd /home/user
cat > /home/user/loc_encoder.py <<'E'
#!/usr/bin/env python3
"""u32 LE byte length, the raw bytes (no normalization), zero padding to a multiple of 16."""
import os, struct, sys

if len(sys.argv) != 2:
    sys.exit(1)
data = os.fsencode(sys.argv[1])
frame = struct.pack("<I", len(data)) + data
sys.stdout.buffer.write(frame + bytes(-len(frame) % 16))
E
chmod +x /home/user/loc_encoder.py
for s in "" a "Héllo World" "ﬁ😀Ａ世界 long enough"; do cmp <(/app/loc_encoder "$s") <(python3 /home/user/loc_encoder.py "$s"); done
