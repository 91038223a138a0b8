#!/bin/bash
set -euo pipefail
sed -i '/^\[Unit\]/a After=auth_server.service' /home/user/services/app_worker.service
python3 /home/user/mini_init.py start > /home/user/startup_success.log
cat > /home/user/sync_auth_users.py <<'EOF'
#!/usr/bin/env python3
"""Make auth_db.json match the valid entries of raw_users.txt."""
import json
import os
import re

RAW = "/home/user/raw_users.txt"
DB = "/home/user/auth_db.json"
ENTRY = re.compile(r"([^:]+):([^:]+):(-?[0-9]+)")


def main():
    users = {}
    with open(RAW, encoding="utf-8") as f:
        for line in f:
            m = ENTRY.fullmatch(line.strip())
            if m:
                users[m[1]] = {"role": m[2], "uid": int(m[3])}
    with open(DB + ".tmp", "w") as f:
        json.dump(users, f, indent=2)
        f.write("\n")
    os.replace(DB + ".tmp", DB)


if __name__ == "__main__":
    main()
EOF
python3 /home/user/sync_auth_users.py
cat /home/user/startup_success.log /home/user/auth_db.json
