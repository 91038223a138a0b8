cd /home/user
cat >process_configs.py <<'X'
import json, hashlib, sqlite3
from datetime import datetime, timezone
from email.utils import parsedate_to_datetime
def epoch(s):
    s = str(s).strip("[] ")
    if s.isdigit(): return int(s)
    for p in (lambda s: datetime.fromisoformat(s.replace("Z", "+00:00")),
              lambda s: datetime.strptime(s, "%d/%b/%Y:%H:%M:%S %z"), parsedate_to_datetime):
        try: d = p(s)
        except (ValueError, TypeError): continue
        return int((d if d.tzinfo else d.replace(tzinfo=timezone.utc)).timestamp())
    raise ValueError(s)
def mask(v):
    if isinstance(v, dict): return {k: "***" if k in ("api_key", "password") else mask(x) for k, x in v.items()}
    return [mask(x) for x in v] if isinstance(v, list) else v
db = sqlite3.connect("/home/user/config_history.db")
db.execute("DROP TABLE IF EXISTS changes")
db.execute("CREATE TABLE changes (host_id TEXT, epoch INTEGER, state_hash TEXT, masked_state TEXT)")
seen = set()
for l in open("/home/user/raw_configs.jsonl"):
    if not l.strip(): continue
    r = json.loads(l)
    s = json.dumps(mask(r["state"]), sort_keys=True, separators=(",", ":"))
    h = hashlib.sha256(s.encode()).hexdigest()
    if (r["host_id"], h) not in seen:
        seen.add((r["host_id"], h))
        db.execute("INSERT INTO changes VALUES (?,?,?,?)", (r["host_id"], epoch(r["recorded_at"]), h, s))
db.commit()
print(db.execute("SELECT count(*) FROM changes").fetchone()[0], "records loaded")
X
python3 process_configs.py
