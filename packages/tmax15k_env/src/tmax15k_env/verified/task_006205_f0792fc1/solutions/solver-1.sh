#!/bin/bash
set -e
cd /home/user
cfg=$(strace -e trace=%file python3 process_data.py 2>&1 | grep ENOENT | grep -oP '"\K/home/user/[^"]*\.json' | head -1)
cfg=${cfg:-/home/user/.config/app_settings.json}   # the path in the source, should ptrace be unavailable
mkdir -p "$(dirname "$cfg")"
echo '{"tolerance": 1e-7}' > "$cfg"
sed -i 's/np\.int32/np.int64/g; s/# Bug: i^3 overflows.*/# 64-bit terms keep the sum of cubes from overflowing/' process_data.py
{ echo "$cfg"; python3 process_data.py; } > diagnostic.txt
