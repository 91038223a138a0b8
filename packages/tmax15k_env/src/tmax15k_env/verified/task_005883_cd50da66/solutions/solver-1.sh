cd /home/user
cat > analyze.py <<'E'
import json, sqlite3, sys
import jsonschema
P={"id":{"type":"integer"},"endpoint":{"type":"string"},"response_time_ms":{"type":"number"},"timestamp":{"type":"string"},"prev_response_time_ms":{"type":["number","null"]},"time_diff":{"type":["number","null"]}}
SCHEMA={"type":"array","items":{"type":"object","properties":P,"required":list(P)}}
SQL="""SELECT *, response_time_ms - prev_response_time_ms AS time_diff FROM (
SELECT id, endpoint, response_time_ms, timestamp,
LAG(response_time_ms) OVER (PARTITION BY endpoint ORDER BY timestamp) AS prev_response_time_ms
FROM api_requests WHERE endpoint = ?) ORDER BY timestamp DESC LIMIT ? OFFSET ?"""
c=sqlite3.connect('/home/user/metrics.db'); c.row_factory=sqlite3.Row
rows=[dict(r) for r in c.execute(SQL,(sys.argv[1],int(sys.argv[2]),int(sys.argv[3])))]
jsonschema.validate(rows,SCHEMA)
with open('/home/user/output.json','w') as f: json.dump(rows,f)
E
python3 analyze.py /api/checkout 5 2; cat output.json
