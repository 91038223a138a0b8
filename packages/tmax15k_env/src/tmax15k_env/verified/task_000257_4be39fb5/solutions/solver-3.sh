cd /home/user
cat > process_etl.py <<'E'
import json
import sqlite3
import jsonschema

QUERY = """
SELECT uid, id, created_at, gap FROM (
  SELECT uid, id, created_at, action,
         strftime('%s', created_at) - LAG(strftime('%s', created_at))
           OVER (PARTITION BY uid ORDER BY julianday(created_at), id) AS gap
  FROM activity_logs)
WHERE action = 'checkout' ORDER BY id
"""
KEYS = ('user_id', 'event_id', 'timestamp', 'seconds_since_last_event')
with open('/home/user/schema.json') as f:
    schema = json.load(f)
conn = sqlite3.connect('/home/user/telemetry.db')
with open('/home/user/transformed_events.jsonl', 'w') as out:
    for row in conn.execute(QUERY):
        record = dict(zip(KEYS, row))
        try:
            jsonschema.validate(record, schema)
        except jsonschema.ValidationError:
            continue
        out.write(json.dumps(record) + '\n')
conn.close()
E
python3 process_etl.py; cat transformed_events.jsonl
