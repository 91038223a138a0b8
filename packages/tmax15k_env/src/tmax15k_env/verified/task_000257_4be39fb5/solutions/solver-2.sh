cd /home/user
cat > process_etl.py <<'E'
import json
import sqlite3

import jsonschema

QUERY = """
SELECT user_id, event_id, timestamp, seconds_since_last_event FROM (
  SELECT uid AS user_id, id AS event_id, created_at AS timestamp, action,
    strftime('%s', created_at) - LAG(strftime('%s', created_at)) OVER (PARTITION BY uid ORDER BY created_at, id) AS seconds_since_last_event
  FROM activity_logs)
WHERE action = 'checkout' ORDER BY event_id"""
with open("/home/user/schema.json") as f:
    validator = jsonschema.Draft7Validator(json.load(f))
db = sqlite3.connect("/home/user/telemetry.db")
db.row_factory = sqlite3.Row
with open("/home/user/transformed_events.jsonl", "w") as f:
    for record in map(dict, db.execute(QUERY)):
        if validator.is_valid(record):
            f.write(json.dumps(record) + "\n")
E
python3 process_etl.py; cat *.jsonl
