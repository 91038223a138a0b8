cd /home/user
cat > detector.py <<'E'
#!/usr/bin/env python3
import json
import sys


def is_clean(raw):
    """Accept JSON objects that hold only finite numbers and valid Unicode."""
    try:
        data = json.loads(raw.decode('utf-8'))
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode('utf-8')
    except (ValueError, RecursionError):
        return False
    return isinstance(data, dict)


if __name__ == '__main__':
    with open(sys.argv[1], 'rb') as f:
        sys.exit(0 if is_clean(f.read()) else 1)
E
chmod +x detector.py
sed -i -e '1i import sys' -e "/^from flask/a \\\nsys.path.insert(0, '/home/user')\nfrom detector import is_clean" -e "/^def ingest/a \    if not is_clean(request.get_data()):\n        return {'status': 'rejected'}, 400" services/ingestion.py
nohup bash start_services.sh >/dev/null 2>&1 &
for i in $(seq 100); do curl -so /dev/null localhost:5000 && curl -so /dev/null localhost:5001 && curl -so /dev/null localhost:8080 && break; sleep 0.2; done
for p in '{"a":1}' '{"a":NaN}' '{"a":"\ud800"}'; do curl -s -d "$p" -H 'Content-Type: application/json' localhost:8080/ingest; done
