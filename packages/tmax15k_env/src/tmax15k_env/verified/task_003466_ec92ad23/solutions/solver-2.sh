cd /home/user
cat > process_locales.py <<'E'
import csv
import glob
import json
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timezone


def load(path):
    with open(path, newline="", encoding="utf-8") as f:
        rows = list(csv.DictReader(f))
    for r in rows:
        t = datetime.fromisoformat(r["timestamp"].strip().replace("Z", "+00:00"))
        r["timestamp"] = t.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    return rows


if __name__ == "__main__":
    with ProcessPoolExecutor(3) as pool:
        rows = [r for part in pool.map(load, sorted(glob.glob("/home/user/loc_servers/*/updates.csv"))) for r in part]
    rows.sort(key=lambda r: (r["timestamp"], r["lang_code"]))
    with open("/home/user/compiled_locales.jsonl", "w", encoding="utf-8") as f:
        f.writelines(json.dumps(r, ensure_ascii=False) + "\n" for r in rows)
E
python3 process_locales.py; cat compiled*
