#!/bin/bash
set -e
cd /home/user
cat > /home/user/resolve.py <<'E'
import base64, csv, hashlib, operator, re, sys
from pathlib import Path
MIRROR = Path('/home/user/mirror')
OPS = {'>=': operator.ge, '<=': operator.le, '==': operator.eq, '>': operator.gt, '<': operator.lt}

def semver(text):
    core, _, pre = text.strip().split('+')[0].partition('-')
    nums = [int(n) for n in core.split('.')]
    tags = [(0, int(t)) if t.isdigit() else (1, t) for t in pre.split('.') if t]
    return nums + [0] * (3 - len(nums)), not pre, tags

def main(spec):
    name, rest = re.fullmatch(r'\s*([^\s<>=]+)(.*)', spec).groups()
    rules = []
    for part in filter(str.strip, rest.split(',')):
        m = re.fullmatch(r'\s*(>=|<=|==|>|<)\s*(\S+)\s*', part)
        if not m:
            sys.exit(f'bad constraint: {part}')
        rules.append((OPS[m[1]], semver(m[2])))
    found = []
    with open(MIRROR / 'index.csv', newline='') as f:
        for row in csv.reader(f):
            if len(row) != 4 or row[0] != name:
                continue
            try:
                version = semver(row[1])
                if not all(op(version, v) for op, v in rules):
                    continue
                path = (MIRROR / base64.b64decode(row[2]).decode()).resolve()
                if MIRROR in path.parents and hashlib.sha256(path.read_bytes()).hexdigest() == row[3].strip():
                    found.append((version, path))
            except (ValueError, OSError):
                continue
    if not found:
        sys.exit('no intact artifact satisfies the constraint')
    Path('/home/user/link_target.txt').write_text(str(max(found)[1]))

if __name__ == '__main__':
    if len(sys.argv) != 2:
        sys.exit('usage: resolve.py CONSTRAINT')
    main(sys.argv[1])
E
python3 /home/user/resolve.py "libcore >= 1.2.0, < 2.0.0"
