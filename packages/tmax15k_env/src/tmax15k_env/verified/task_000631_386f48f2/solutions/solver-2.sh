cat > /home/user/audit.py <<'E'
import base64, hmac, json, time, zipfile, zlib
D='/home/user/audit_investigation/'
key=open(D+'jwt_secret.txt','rb').read().strip()
dec=lambda s: base64.urlsafe_b64decode(s+'='*(-len(s)%4))
jti=None
for t in open(D+'captured_tokens.txt').read().split():
    h,p,s=t.split('.')
    if not hmac.compare_digest(hmac.digest(key,f'{h}.{p}'.encode(),'sha256'),dec(s)): continue
    c=json.loads(dec(p))
    if c.get('user')=='admin' and c['exp']>time.time(): jti=c['jti']
z=zipfile.ZipFile(D+'system/backup.zip')
for n in range(10000):
    pin=f'{n:04d}'
    try: data=z.read('payload.txt',pwd=pin.encode()); break
    except (RuntimeError,zipfile.BadZipFile,zlib.error): pass
json.dump({'admin_jti':jti,'zip_pin':pin,'decoded_payload':bytes.fromhex(base64.b64decode(data).decode()).decode()},open('/home/user/audit_report.json','w'))
E
python3 /home/user/audit.py; cat /home/user/audit_report.json
