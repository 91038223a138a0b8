cd /home/user
cat > etl_process.py <<'E'
import json, sqlite3, sys

user_id = int(sys.argv[1])
conn = sqlite3.connect("/home/user/events.db")
conn.execute("CREATE INDEX IF NOT EXISTS idx_user_date ON daily_metrics (user_id, record_date)")
conn.commit()
rows = conn.execute("""SELECT record_date, SUM(metric_value) OVER (
    ORDER BY record_date ROWS BETWEEN 6 PRECEDING AND CURRENT ROW)
    FROM daily_metrics WHERE user_id = ? ORDER BY record_date""", (user_id,)).fetchall()
conn.close()
with open("/home/user/output.json", "w") as f:
    json.dump([{"record_date": d, "rolling_sum": round(float(s or 0), 2)} for d, s in rows], f, indent=2)
E
python3 etl_process.py 5; head -20 output.json
