set -e
cat > /home/user/audit.py <<'X'
import csv, hashlib, ipaddress, json, os, re
D = '/home/user/sec_data/'
manifest = {}
for line in open(D + 'manifest.sha256'):
    if line.strip():
        h, n = line.split(None, 1)
        manifest[os.path.basename(n.strip().lstrip('*'))] = h.lower()
integrity = {n: 'PASS' if hashlib.sha256(open(D + n, 'rb').read()).hexdigest() == manifest.get(n) else 'FAIL'
             for n in ('auth_logs.json', 'network_policy.json', 'connections.csv')}
bad = []
for e in json.load(open(D + 'auth_logs.json')):
    a = e['request'].get('headers', {}).get('Authorization')
    c = e['response'].get('headers', {}).get('Set-Cookie')
    if (a is not None and not a.startswith('Bearer ')) or (c is not None and not {'Secure', 'HttpOnly'} <= set(re.split(r'[;\s]+', c))):
        bad.append(e['id'])
rules = json.load(open(D + 'network_policy.json'))
conns = {}
for r in csv.DictReader(open(D + 'connections.csv')):
    ok = any(ipaddress.ip_address(r['src_ip']) in ipaddress.ip_network(x['src_ip_range'], strict=False)
             and int(r['dest_port']) == int(x['dest_port']) for x in rules)
    conns[r['conn_id']] = 'ALLOWED' if ok else 'DENIED'
with open('/home/user/audit_report.json', 'w') as f:
    json.dump({'integrity_checks': integrity, 'auth_violations': bad, 'connection_evaluations': conns}, f, indent=2)
X
python3 /home/user/audit.py
cat /home/user/audit_report.json
