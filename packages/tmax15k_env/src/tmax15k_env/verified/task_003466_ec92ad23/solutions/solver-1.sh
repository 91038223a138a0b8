cd /home/user
cat > process_locales.py <<'E'
import csv, glob, json
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timezone
KEYS = ["timestamp", "lang_code", "original_text", "translated_text"]
def load(p):
    with open(p, newline="", encoding="utf-8") as f:
        rows = [{k: r[k] for k in KEYS} for r in csv.DictReader(f)]
    for r in rows:
        r["timestamp"] = datetime.fromisoformat(r["timestamp"]).astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    return rows
if __name__ == "__main__":
    with ProcessPoolExecutor(3) as ex:
        rows = [r for part in ex.map(load, sorted(glob.glob("/home/user/loc_servers/*/updates.csv"))) for r in part]
    rows.sort(key=lambda r: (r["timestamp"], r["lang_code"]))
    with open("/home/user/compiled_locales.jsonl", "w", encoding="utf-8") as f:
        for r in rows:
            f.write(json.dumps(r, ensure_ascii=False) + "\n")
E
python3 process_locales.py; cat comp*
