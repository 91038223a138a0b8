cd /tmp
redis-cli ping >/dev/null 2>&1 || { nohup redis-server --bind 127.0.0.1 >/dev/null 2>&1 & }
for i in $(seq 100); do redis-cli ping >/dev/null 2>&1 && break; sleep 0.1; done
cat > /app/archive.py <<'E'
import csv, hashlib, json, pathlib, redis
r = redis.Redis()
for p in sorted(pathlib.Path('/app/data/incoming').rglob('*')):
    if not p.is_file() or p.suffix not in ('.json', '.csv') or b'CONFIDENTIAL' not in p.read_bytes():
        continue
    out = pathlib.Path('/app/data/archive') / p.name
    with p.open(newline='') as f, out.open('w', newline='') as o:
        if p.suffix == '.json':
            d = json.load(f)
            if isinstance(d, dict) and 'email' in d:
                d['email'] = '[REDACTED]'
            json.dump(d, o)
        else:
            w = csv.writer(o, lineterminator='\n')
            for row in csv.reader(f):
                if len(row) > 1 and '@' in row[1]:
                    row[1] = '[REDACTED]'
                w.writerow(row)
    r.hset('archive_manifest', p.name, hashlib.sha256(out.read_bytes()).hexdigest())
E
python3 /app/archive.py
sed -i "s|^# TODO.*|store = redis.Redis(host='127.0.0.1', port=6379, decode_responses=True)\n\n@app.route('/manifest')\ndef manifest():\n    return jsonify(store.hgetall('archive_manifest'))|" /app/api/app.py
nohup python3 /app/api/app.py >/dev/null 2>&1 &
for i in $(seq 150); do (echo >/dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.1; done
python3 -c "import urllib.request as u;print(u.urlopen('http://127.0.0.1:5000/manifest').read())"; cat /app/data/archive/*
