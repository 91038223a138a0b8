set -e
cd /home/user
# The backend keeps the /api prefix on its health route, so that route is mapped separately.
sed -i 's|# Missing.*|access_log /home/user/nginx/access.log;\n        location /api/ { proxy_pass http://127.0.0.1:5000/; }\n        location = /api/health { proxy_pass http://127.0.0.1:5000/api/health; }|' nginx/nginx.conf
ln -sfn /home/user/deploy/v2 deploy/current
sed -i '1a export REDIS_HOST=127.0.0.1' deploy/v2/start.sh
cat > waf_detector.py <<'X'
#!/usr/bin/env python3
import html, re, sys
from urllib.parse import unquote_plus
PATTERNS = [
    r'\.\.[/\\]', r'/etc/(passwd|shadow)\b',
    r'\bunion[\s(]+((all|distinct)[\s(]+)?select\b',
    r'''['"][\s)]*(or|and)[\s(]*['"]?\w*['"]?\s*[=<>]''',
    r'\b(or|and)\s+\d+\s*=\s*\d+', r"'\s*or\s+true\b", r"\w'\)*;?\s*--",
    r';\s*(drop\s+(table|database)|delete\s+from|insert\s+into|update\s+\w+\s+set)\b',
    r'\b(sleep|pg_sleep|benchmark)\(\s*\d', r'\bwaitfor\s+delay\b',
    r'<\s*/?\s*(script|iframe)\b', r'<[^>]*[\s/]on[a-z]+\s*=', r'\bon(error|load|mouseover|focus)\s*=', r'javascript:\S',
]
text = open(sys.argv[1], errors='replace').read()
forms = [text]
for _ in range(3):
    text = html.unescape(unquote_plus(text))
    forms += [text, re.sub(r'/\*.*?\*/', ' ', text)]
print('EVIL' if any(re.search(p, t, re.I) for p in PATTERNS for t in forms) else 'CLEAN')
X
cat > monitor_logs.sh <<'X'
#!/bin/bash
awk '$9 == 403 || $9 == 500 {print $1}' /home/user/nginx/access.log | sort -u
X
chmod +x monitor_logs.sh waf_detector.py
{ crontab -l 2>/dev/null || true; echo '*/5 * * * * /home/user/monitor_logs.sh >> /home/user/suspicious_ips.txt'; } | crontab -
cron || true
nohup redis-server --bind 127.0.0.1 --dir /tmp > /tmp/redis.log 2>&1 &
nohup bash deploy/current/start.sh > /tmp/flask.log 2>&1
nohup nginx -c /home/user/nginx/nginx.conf > /tmp/nginx.log 2>&1
for i in $(seq 60); do curl -sf http://127.0.0.1:8080/api/health && break; sleep 0.5; done
for f in corpora_sample/*; do python3 waf_detector.py $f; done
