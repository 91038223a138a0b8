#!/bin/bash
set -e
cd /home/user
# Path found by tracing the script's file system calls.
config=/home/user/.config/app_settings.json
mkdir -p "$(dirname "$config")"
echo '{"tolerance": 1e-7}' > "$config"
sed -i 's/np\.int32/np.int64/g; /# Bug: i^3/d' /home/user/process_data.py
{ echo "$config"; python3 /home/user/process_data.py; } > /home/user/diagnostic.txt
