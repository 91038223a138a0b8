cd /home/user
cat > analyze.py <<'E'
#!/usr/bin/env python3
import base64,hashlib,hmac,json,re
key=open('/home/user/secret.key','rb').read().strip()
rx=re.compile(r'\.\.[/\\]|%2e%2e%(2f|5c)',re.I)
def dec(s): return base64.urlsafe_b64decode(s+'='*(-len(s)%4))
with open('/home/user/compromised_users.txt','w') as o:
    for l in open('/home/user/server.log'):
        try:
            r=json.loads(l); h=r.get('headers',{})
            if not(rx.search(r['path']) or rx.search(h.get('X-Upload-Path',''))): continue
            m=re.search(r'(?:^|;)\s*session=([^;.\s]+)\.([^;\s]+)',h.get('Cookie',''))
            if m and hmac.compare_digest(hmac.new(key,m[1].encode(),hashlib.sha256).digest(),dec(m[2])):
                o.write(f"{r['ip']},{json.loads(dec(m[1]))['username']}\n")
        except (ValueError,KeyError): continue
E
chmod +x analyze.py; ./analyze.py; cat comp*
