cd /home/user
cat >config_gate.py <<'P'
#!/usr/bin/env python3
import re, sys
def valid(path):
    c = {}
    for line in open(path, encoding='ascii', newline='\n'):
        if not line.strip(): continue
        k, v = (s.strip() for s in line.split(':', 1))
        if k == 'ActionCmd' and not re.fullmatch(r'[A-Za-z0-9 _/.-]*', v): return False
        c[k] = v
    return ('ActionCmd' in c and 10 <= int(c['Timeout']) <= 120 and 1 <= int(c['MaxRetries']) <= 3
            and re.fullmatch(r'(prod|dev|staging)-[a-z]{2,4}-[0-9]{2}', c['NodeName']))
try: ok = valid(sys.argv[1])
except (OSError, ValueError, LookupError): ok = False
sys.exit(0 if ok else 1)
P
chmod +x config_gate.py; for f in /app/samples/*; do ./config_gate.py $f; echo -n $?; done
