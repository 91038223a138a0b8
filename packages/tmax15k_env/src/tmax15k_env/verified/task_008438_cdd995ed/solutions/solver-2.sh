#!/bin/bash
set -euo pipefail
cat > /home/user/build_restore.py <<'EOF'
#!/usr/bin/env python3
"""Build a dependency-ordered restore plan for a service."""
import json
import sqlite3
import sys
from contextlib import closing

DB_PATH = "/home/user/backup_metadata.db"
PLAN_PATH = "/home/user/restore_plan.json"


def restore_order(conn, target, names):
    """Post-order DFS: each dependency precedes its dependents."""
    order, done, active = [], set(), set()

    def visit(sid):
        if sid in done:
            return
        if sid in active:
            sys.exit(f"Dependency cycle involving {names[sid]}")
        active.add(sid)
        for (dep,) in conn.execute(
            "SELECT depends_on_id FROM dependencies WHERE service_id = ? ORDER BY 1", (sid,)
        ).fetchall():
            visit(dep)
        active.remove(sid)
        done.add(sid)
        order.append(sid)

    visit(target)
    return order


def main():
    if len(sys.argv) != 2:
        sys.exit(f"Usage: {sys.argv[0]} SERVICE_NAME")
    plan = []
    with closing(sqlite3.connect(f"file:{DB_PATH}?mode=ro", uri=True)) as conn:
        names = dict(conn.execute("SELECT id, name FROM services"))
        target = conn.execute("SELECT id FROM services WHERE name = ?", (sys.argv[1],)).fetchone()
        if target is None:
            sys.exit(f"Unknown service: {sys.argv[1]}")
        for sid in restore_order(conn, target[0], names):
            row = conn.execute(
                "SELECT s3_uri, completion_time FROM backup_logs "
                "WHERE service_id = ? AND status = 'SUCCESS' "
                "ORDER BY completion_time DESC, job_id DESC LIMIT 1", (sid,)
            ).fetchone()
            if row is None:
                sys.exit(f"No successful backup for {names[sid]}")
            plan.append({"service_name": names[sid], "s3_uri": row[0], "backup_time": row[1]})
    with open(PLAN_PATH, "w") as f:
        json.dump(plan, f, indent=2)
        f.write("\n")


if __name__ == "__main__":
    main()
EOF
chmod +x /home/user/build_restore.py
python3 /home/user/build_restore.py PaymentGateway
