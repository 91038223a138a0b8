cat > /home/user/resolve.py <<'P'
import base64, csv, hashlib, operator, os, re, sys
M = '/home/user/mirror'
OUT = '/home/user/link_target.txt'
OPS = {'>=': operator.ge, '<=': operator.le, '>': operator.gt, '<': operator.lt, '==': operator.eq}
def ver(s):
    core, _, pre = s.strip().split('+')[0].partition('-')
    n = [int(x) for x in core.split('.')]
    n += [0] * (3 - len(n))
    return n, not pre, [(0, int(p)) if p.isdigit() else (1, p) for p in pre.split('.')]
name, rest = re.match(r'\s*([^\s<>=]+)(.*)', sys.argv[1]).groups()
cons = [(OPS[o], ver(v)) for o, v in re.findall(r'(>=|<=|==|>|<)\s*([^\s,]+)', rest)]
good = []
with open(M + '/index.csv', newline='') as f:
    for row in csv.reader(f):
        if len(row) != 4 or row[0].strip() != name:
            continue
        try:
            v = ver(row[1])
            if not all(o(v, w) for o, w in cons):
                continue
            path = os.path.join(M, base64.b64decode(row[2]).decode())
            with open(path, 'rb') as lib:
                if hashlib.sha256(lib.read()).hexdigest() == row[3].strip():
                    good.append((v, path))
        except (OSError, ValueError):
            continue
if not good:
    if os.path.exists(OUT):
        os.remove(OUT)
    sys.exit('No valid artifact matches the constraint.')
with open(OUT, 'w') as f:
    f.write(max(good, key=lambda g: g[0])[1])
P
python3 /home/user/resolve.py "libcore >= 1.2.0, < 2.0.0"
