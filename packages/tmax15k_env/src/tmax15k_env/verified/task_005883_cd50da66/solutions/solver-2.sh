cd /home/user
cat > analyze.py <<'E'
import json, sqlite3, sys
import jsonschema
SQL = """
SELECT id, endpoint, response_time_ms, timestamp,
       LAG(response_time_ms) OVER (PARTITION BY endpoint ORDER BY timestamp) AS prev_response_time_ms,
       response_time_ms - LAG(response_time_ms) OVER (PARTITION BY endpoint ORDER BY timestamp) AS time_diff
FROM api_requests WHERE endpoint = ?
ORDER BY timestamp DESC LIMIT ? OFFSET ?"""
TYPES = {"id": "integer", "endpoint": "string", "response_time_ms": "number", "timestamp": "string",
         "prev_response_time_ms": ["number", "null"], "time_diff": ["number", "null"]}
SCHEMA = {"type": "array", "items": {"type": "object",
          "properties": {k: {"type": t} for k, t in TYPES.items()}, "required": list(TYPES)}}
con = sqlite3.connect("/home/user/metrics.db")
con.row_factory = sqlite3.Row
rows = [dict(r) for r in con.execute(SQL, (sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))]
jsonschema.validate(rows, SCHEMA)
with open("/home/user/output.json", "w") as f:
    json.dump(rows, f)
E
python3 analyze.py /api/checkout 5 2; cat output.json
