#!/bin/bash
set -e
cat > /home/user/audit.py <<'E'
import csv, hashlib, ipaddress, json, re
from pathlib import Path

D = Path('/home/user/sec_data')
manifest = {}
for line in (D / 'manifest.sha256').read_text().splitlines():
    if line.strip():
        digest, name = line.split(None, 1)
        manifest[name.strip().lstrip('*')] = digest.lower()
integrity = {n: 'PASS' if hashlib.sha256((D / n).read_bytes()).hexdigest() == manifest.get(n) else 'FAIL'
             for n in ('auth_logs.json', 'network_policy.json', 'connections.csv')}


def header(message, name):
    return [v for k, v in message.get('headers', {}).items() if k.lower() == name]


def violates(entry):
    return (any(not v.startswith('Bearer ') for v in header(entry['request'], 'authorization'))
            or any(not {'Secure', 'HttpOnly'} <= set(re.split(r'[;\s]+', v))
                   for v in header(entry['response'], 'set-cookie')))


violations = [e['id'] for e in json.loads((D / 'auth_logs.json').read_text()) if violates(e)]
rules = [(ipaddress.ip_network(r['src_ip_range'], strict=False), int(r['dest_port']))
         for r in json.loads((D / 'network_policy.json').read_text())]
connections = {}
with open(D / 'connections.csv', newline='') as f:
    for c in csv.DictReader(f):
        ok = any(ipaddress.ip_address(c['src_ip']) in net and int(c['dest_port']) == port for net, port in rules)
        connections[c['conn_id']] = 'ALLOWED' if ok else 'DENIED'
with open('/home/user/audit_report.json', 'w') as f:
    json.dump({'integrity_checks': integrity, 'auth_violations': violations,
               'connection_evaluations': connections}, f, indent=2)
E
python3 /home/user/audit.py
cat /home/user/audit_report.json
