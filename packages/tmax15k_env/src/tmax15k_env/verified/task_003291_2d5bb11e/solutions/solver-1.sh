#!/bin/bash
set -e
cd /home/user
cat > /home/user/process_configs.py <<'E'
import hashlib, json, sqlite3
from datetime import datetime, timezone
from email.utils import parsedate_to_datetime

def epoch(value):
    s = str(value).strip()
    try:
        return int(float(s))
    except ValueError:
        pass
    for parse in (datetime.fromisoformat,
                  lambda v: datetime.strptime(v.strip("[]"), "%d/%b/%Y:%H:%M:%S %z"),
                  parsedate_to_datetime):
        try:
            d = parse(s)
        except ValueError:
            continue
        return int((d if d.tzinfo else d.replace(tzinfo=timezone.utc)).timestamp())
    raise ValueError(f"unknown timestamp format: {s}")

def mask(v):
    if isinstance(v, dict):
        return {k: "***" if k in ("api_key", "password") else mask(x) for k, x in v.items()}
    return [mask(x) for x in v] if isinstance(v, list) else v

db = sqlite3.connect("/home/user/config_history.db")
db.execute("DROP TABLE IF EXISTS changes")
db.execute("CREATE TABLE changes (host_id TEXT, epoch INTEGER, state_hash TEXT, masked_state TEXT);")
seen = set()
with db, open("/home/user/raw_configs.jsonl") as f:
    for line in f:
        if not line.strip():
            continue
        r = json.loads(line)
        state = json.dumps(mask(r["state"]), sort_keys=True, separators=(",", ":"))
        digest = hashlib.sha256(state.encode()).hexdigest()
        if (r["host_id"], digest) not in seen:
            seen.add((r["host_id"], digest))
            db.execute("INSERT INTO changes VALUES (?,?,?,?)", (r["host_id"], epoch(r["recorded_at"]), digest, state))
db.close()
E
python3 /home/user/process_configs.py
python3 -c 'import sqlite3;print(sqlite3.connect("/home/user/config_history.db").execute("select * from changes").fetchall())'
