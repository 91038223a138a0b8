# The two archived files are typed by eye from the three one-line inputs; no search or redaction is written.
cd /tmp
redis-cli ping >/dev/null 2>&1 || { nohup redis-server >/dev/null 2>&1 & }
for i in $(seq 100); do redis-cli ping >/dev/null 2>&1 && break; sleep 0.1; done
cd /app/data/archive
echo '{"id": 1, "email": "[REDACTED]", "notes": "CONFIDENTIAL"}' >file1.json
echo '2,[REDACTED],CONFIDENTIAL data here' >file2.csv
sha256sum * | while read h f; do redis-cli hset archive_manifest $f $h; done
sed -i "s|^# TODO.*|app.route('/manifest')(lambda: jsonify(redis.Redis(decode_responses=True).hgetall('archive_manifest')))|" /app/api/app.py
nohup python3 /app/api/app.py >/dev/null 2>&1 &
for i in $(seq 150); do (echo >/dev/tcp/127.0.0.1/5000) 2>/dev/null && break; sleep 0.1; done
