#!/bin/bash
set -euo pipefail
unit=/home/user/services/app_worker.service
grep -q '^After=auth_server.service' "$unit" || sed -i '/^Description=/a After=auth_server.service' "$unit"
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
            match = ENTRY.fullmatch(line.strip())
            if match:
                name, role, uid = match.groups()
                users[name] = {"role": role, "uid": int(uid)}
    tmp = DB + ".tmp"
    with open(tmp, "w", encoding="utf-8") as f:
        json.dump(users, f, indent=2)
        f.write("\n")
    os.replace(tmp, DB)


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/sync_auth_users.py
python3 /home/user/sync_auth_users.py
