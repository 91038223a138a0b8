cd /home/user
cat > process_logs.py <<'E'
import json, sqlite3

with open("/home/user/app_logs.raw", encoding="utf-16-le") as f:
    records = [json.loads(l) for l in f.read().lstrip("\ufeff").split("\n") if l.strip()]
with sqlite3.connect("/home/user/incidents.db") as db:
    db.execute("DROP TABLE IF EXISTS errors")
    db.execute("CREATE TABLE errors (timestamp TEXT, ip TEXT, endpoint TEXT, status INTEGER)")
    db.executemany("INSERT INTO errors VALUES (:time, :client, :request, :status)", [r for r in records if r["status"] >= 400])
E
python3 process_logs.py; ls -l incidents.db
