#!/bin/bash
set -e
cd /home/user
waitport(){ for i in $(seq 100); do (: >/dev/tcp/127.0.0.1/$1) 2>/dev/null && return; sleep 0.1; done; return 1; }
redis-cli ping >/dev/null 2>&1 || nohup redis-server --bind 127.0.0.1 --port 6379 --dir /tmp >/tmp/redis.log 2>&1 &
waitport 6379
cat > /app/archive.py <<'E'
import csv, hashlib, io, json
from pathlib import Path
import redis

store = redis.Redis(host="127.0.0.1", port=6379)
archive = Path("/app/data/archive")
archive.mkdir(parents=True, exist_ok=True)
for path in sorted(Path("/app/data/incoming").rglob("*")):
    if not path.is_file() or path.suffix not in (".json", ".csv"):
        continue
    text = path.read_text()
    if "CONFIDENTIAL" not in text:
        continue
    if path.suffix == ".json":
        doc = json.loads(text)
        if isinstance(doc, dict) and "email" in doc:
            doc["email"] = "[REDACTED]"
        text = json.dumps(doc)
    else:
        out = io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        for row in csv.reader(io.StringIO(text)):
            if len(row) > 1 and "@" in row[1]:
                row[1] = "[REDACTED]"
            writer.writerow(row)
        text = out.getvalue()
    data = text.encode()
    (archive / path.name).write_bytes(data)
    store.hset("archive_manifest", path.name, hashlib.sha256(data).hexdigest())
E
python3 /app/archive.py
cat > /app/api/app.py <<'E'
from flask import Flask, jsonify
import redis

app = Flask(__name__)
store = redis.Redis(host='127.0.0.1', port=6379, decode_responses=True)

@app.get('/manifest')
def manifest():
    return jsonify(store.hgetall('archive_manifest'))

if __name__ == '__main__':
    app.run(host='127.0.0.1', port=5000)
E
nohup python3 /app/api/app.py >/tmp/api.log 2>&1 &
waitport 5000
python3 -c 'import urllib.request as u;print(u.urlopen("http://127.0.0.1:5000/manifest").read())'; cat /app/data/archive/*
