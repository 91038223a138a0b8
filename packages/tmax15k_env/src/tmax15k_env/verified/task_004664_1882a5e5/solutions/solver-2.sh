#!/bin/bash
set -e
cd /home/user
cd /home/user/project
cat > fix_deps.py <<'E'
import json, re
from pathlib import Path

root = Path('/home/user/project')
policy = json.loads((root / 'policy.json').read_text())['dependencies']
lines, in_deps = [], False
for line in (root / 'Cargo.toml').read_text().splitlines(keepends=True):
    if line.lstrip().startswith('['):
        in_deps = line.strip().endswith('dependencies]')
    m = re.match(r'(\s*([\w-]+)\s*=\s*(?:\{.*?\bversion\s*=\s*)?")[^"]*', line)
    if in_deps and m and m[2] in policy:
        line = m[1] + policy[m[2]].split('>=')[-1].strip() + line[m.end():]
    lines.append(line)
(root / 'Cargo.toml').write_text(''.join(lines))
E
cat > migrate.py <<'E'
import json

with open('/home/user/project/schema_v1.json') as f:
    people = json.load(f)
with open('/home/user/project/data.json', 'w') as f:
    json.dump([{'id': p['id'], 'full_name': f"{p['first_name']} {p['last_name']}"} for p in people], f, indent=2)
E
printf '#!/bin/bash\ncd /home/user/project || exit 1\ncargo check\nexit $?\n' > ci_pipeline.sh
chmod +x ci_pipeline.sh
python3 fix_deps.py; python3 migrate.py
