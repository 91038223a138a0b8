cd /home/user
cat > analyze.py <<'E'
#!/usr/bin/env python3
import base64, hashlib, hmac, json, re
key = open('/home/user/secret.key', 'rb').read().strip()
bad = re.compile(r'\.\.[/\\]|%2e%2e%(2f|5c)', re.I)
def dec(s):
    return base64.urlsafe_b64decode(s + '=' * (-len(s) % 4))
with open('/home/user/server.log') as f, open('/home/user/compromised_users.txt', 'w') as o:
    for line in f:
        try:
            r = json.loads(line)
            h = r.get('headers') or {}
            if not (bad.search(r.get('path', '')) or bad.search(h.get('X-Upload-Path', ''))):
                continue
            m = re.search(r'(?:^|;)\s*session=([^;\s]*)', h.get('Cookie', ''))
            if not m:
                continue
            p, s = m.group(1).split('.')
            if hmac.compare_digest(dec(s), hmac.new(key, p.encode(), hashlib.sha256).digest()):
                o.write('%s,%s\n' % (r['ip'], json.loads(dec(p))['username']))
        except (ValueError, KeyError):
            continue
E
chmod +x analyze.py; ./analyze.py; cat compromised_users.txt
