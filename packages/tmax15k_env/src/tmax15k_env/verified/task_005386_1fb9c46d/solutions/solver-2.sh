#!/bin/bash
set -e
cd /app
redis-cli ping >/dev/null 2>&1 || { nohup redis-server --bind 127.0.0.1 --port 6379 --dir /tmp > /tmp/redis.log 2>&1 & }
for i in $(seq 50); do redis-cli ping >/dev/null 2>&1 && break; sleep 0.1; done
cat > archive.py <<'E'
import csv, hashlib, json
from pathlib import Path
import redis

r = redis.Redis(host="127.0.0.1", port=6379)
for src in sorted(Path("/app/data/incoming").rglob("*")):
    if not src.is_file() or src.suffix not in (".json", ".csv") or b"CONFIDENTIAL" not in src.read_bytes():
        continue
    dst = Path("/app/data/archive") / src.name
    with open(src, newline="") as f, open(dst, "w", newline="") as out:
        if src.suffix == ".json":
            data = json.load(f)
            if isinstance(data, dict) and "email" in data:
                data["email"] = "[REDACTED]"
            json.dump(data, out)
        else:
            writer = csv.writer(out, lineterminator="\n")
            for row in csv.reader(f):
                if len(row) > 1 and "@" in row[1]:
                    row[1] = "[REDACTED]"
                writer.writerow(row)
    r.hset("archive_manifest", dst.name, hashlib.sha256(dst.read_bytes()).hexdigest())
E
python3 archive.py
cat > api/app.py <<'E'
from flask import Flask, jsonify
import redis

app = Flask(__name__)
cache = redis.Redis(host='127.0.0.1', port=6379, decode_responses=True)


@app.route('/manifest', methods=['GET'])
def manifest():
    return jsonify(cache.hgetall('archive_manifest'))


if __name__ == '__main__':
    app.run(host='127.0.0.1', port=5000)
E
nohup python3 /app/api/app.py > /app/api/app.log 2>&1 &
for i in $(seq 100); do (echo > /dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.2; done
python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:5000/manifest").read())'; cat data/archive/*
