#!/bin/bash
set -euo pipefail
cat > /home/user/build_restore.py <<'EOF'
#!/usr/bin/env python3
"""Write a dependency-ordered restore plan for a service."""
import json
import sqlite3
import sys


def main():
    if len(sys.argv) != 2:
        sys.exit("usage: build_restore.py SERVICE")
    db = sqlite3.connect("file:/home/user/backup_metadata.db?mode=ro", uri=True)
    names = dict(db.execute("SELECT id, name FROM services"))
    target = db.execute("SELECT id FROM services WHERE name = ?", (sys.argv[1],)).fetchone()
    if target is None:
        sys.exit(f"unknown service: {sys.argv[1]}")
    plan, done, active = [], set(), set()

    def visit(sid):
        if sid in done:
            return
        if sid in active:
            sys.exit(f"dependency cycle at {names[sid]}")
        active.add(sid)
        for (dep,) in db.execute(
                "SELECT depends_on_id FROM dependencies WHERE service_id = ? ORDER BY 1", (sid,)).fetchall():
            visit(dep)
        active.remove(sid)
        done.add(sid)
        row = db.execute(
            "SELECT s3_uri, completion_time FROM backup_logs WHERE service_id = ? AND status = 'SUCCESS' "
            "ORDER BY completion_time DESC, job_id DESC LIMIT 1", (sid,)).fetchone()
        if row is None:
            sys.exit(f"no successful backup for {names[sid]}")
        plan.append({"service_name": names[sid], "s3_uri": row[0], "backup_time": row[1]})

    visit(target[0])
    with open("/home/user/restore_plan.json", "w") as f:
        json.dump(plan, f, indent=2)
        f.write("\n")


if __name__ == "__main__":
    main()
EOF
python3 /home/user/build_restore.py PaymentGateway
cat /home/user/restore_plan.json
