cd /home/user
# The backend's route includes the /api prefix, so the proxy keeps it.
sed -i 's|# Missing location.*|access_log /home/user/nginx/access.log;\n        location /api/ { proxy_pass http://127.0.0.1:5000; }|' nginx/nginx.conf
ln -sfn /home/user/deploy/v2 deploy/current
sed -i '1a export REDIS_HOST=127.0.0.1' deploy/current/start.sh
redis-server --daemonize yes --dir /tmp >/dev/null
nohup bash deploy/current/start.sh >/tmp/app.log 2>&1 </dev/null
nginx -c /home/user/nginx/nginx.conf
cat >waf_detector.py <<'P'
#!/usr/bin/env python3
import html, re, sys
from urllib.parse import unquote_plus
RULES = [r'\.\.[/\\]', r'\bunion[\s(]+(all\s+|distinct\s+)?select\b',
    r'''['"][\s)]*(or|and)\s*['"(]*\w+['"]?\s*(=|<|>|like\s+['"])''', r'\b(or|and)\s+\d+\s*=\s*\d+',
    r';\s*(drop\s+(table|database)|delete\s+from|insert\s+into)\b', r"\w'\s*--", r'\b(pg_)?sleep\(\d',
    r'<\s*/?\s*(script|iframe)\b', r'<[a-z][^>]*[\s/]on[a-z]+\s*=', r'\bon(error|load)\s*=', r'javascript:\S']
text = open(sys.argv[1], errors='replace').read()
views = []
for _ in range(4):
    views += [text, re.sub(r'/\*.*?\*/', ' ', text)]
    text = html.unescape(unquote_plus(text))
print('EVIL' if any(re.search(r, v, re.I) for r in RULES for v in views) else 'CLEAN')
P
cat >monitor_logs.sh <<'P'
#!/bin/bash
awk '$9 == 403 || $9 == 500 {print $1}' /home/user/nginx/access.log
P
chmod +x monitor_logs.sh waf_detector.py
job='*/5 * * * * /home/user/monitor_logs.sh >> /home/user/suspicious_ips.txt'
echo "$job" | crontab -u user -
# The session runs as root, so its own crontab gets the job too.
echo "$job" | crontab -
cron
for i in $(seq 100); do curl -sf 127.0.0.1:8080/api/health && break; sleep .2; done
for f in corpora_sample/*; do ./waf_detector.py $f; done
