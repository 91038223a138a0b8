cd /home/user
cat > process_etl.py <<'E'
import json, sqlite3
import jsonschema
schema = json.load(open("/home/user/schema.json"))
rows = sqlite3.connect("/home/user/telemetry.db").execute("""
SELECT uid, id, created_at, gap FROM (
  SELECT *, strftime('%s', created_at) - strftime('%s', LAG(created_at) OVER (PARTITION BY uid ORDER BY created_at, id)) AS gap
  FROM activity_logs) WHERE action = 'checkout' ORDER BY id""")
with open("/home/user/transformed_events.jsonl", "w") as f:
    for row in rows:
        record = dict(zip(("user_id", "event_id", "timestamp", "seconds_since_last_event"), row))
        try:
            jsonschema.validate(record, schema)
        except jsonschema.ValidationError:
            continue
        f.write(json.dumps(record) + "\n")
E
python3 process_etl.py; cat transformed_events.jsonl
