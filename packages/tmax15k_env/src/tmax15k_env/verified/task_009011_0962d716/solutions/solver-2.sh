cd /home/user
cat > etl_process.py <<'E'
import json, sqlite3, sys
c=sqlite3.connect('/home/user/events.db')
c.execute('CREATE INDEX IF NOT EXISTS idx_user_date ON daily_metrics(user_id, record_date)'); c.commit()
r=c.execute('SELECT record_date, SUM(metric_value) OVER (ORDER BY record_date ROWS BETWEEN 6 PRECEDING AND CURRENT ROW) FROM daily_metrics WHERE user_id = ? ORDER BY record_date',(int(sys.argv[1]),))
with open('/home/user/output.json','w') as f: json.dump([{'record_date':d,'rolling_sum':round(float(s),2)} for d,s in r],f)
E
python3 etl_process.py 5; head -c 600 output.json
