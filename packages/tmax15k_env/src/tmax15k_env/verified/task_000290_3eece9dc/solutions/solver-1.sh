cd /home/user
cat > process_logs.py <<'E'
import json, sqlite3
with open("/home/user/app_logs.raw", encoding="utf-16le") as f:
    recs = [json.loads(l.lstrip("\ufeff")) for l in f if l.strip()]
c = sqlite3.connect("/home/user/incidents.db")
c.execute("DROP TABLE IF EXISTS errors")
c.execute("CREATE TABLE errors (timestamp TEXT, ip TEXT, endpoint TEXT, status INTEGER)")
c.executemany("INSERT INTO errors VALUES (:time, :client, :request, :status)", [r for r in recs if r["status"] >= 400])
c.commit()
print(c.total_changes, "rows inserted")
E
python3 process_logs.py
