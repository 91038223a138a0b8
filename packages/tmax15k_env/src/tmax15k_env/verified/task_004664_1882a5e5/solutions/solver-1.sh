#!/bin/bash
set -e
cd /home/user/project
cat > fix_deps.py <<'E'
import json
import re
from pathlib import Path

root = Path("/home/user/project")
text = (root / "Cargo.toml").read_text()
for name, rule in json.loads((root / "policy.json").read_text())["dependencies"].items():
    minimum = rule.split(">=")[1].strip()
    text = re.sub(rf'(?m)^({re.escape(name)}\s*=\s*(?:\{{.*?version\s*=\s*)?)"[^"]*"', rf'\g<1>"{minimum}"', text)
(root / "Cargo.toml").write_text(text)
E
cat > migrate.py <<'E'
import json
from pathlib import Path

root = Path("/home/user/project")
rows = [{"id": r["id"], "full_name": f"{r['first_name']} {r['last_name']}"}
        for r in json.loads((root / "schema_v1.json").read_text())]
(root / "data.json").write_text(json.dumps(rows, indent=2) + "\n")
E
printf '#!/bin/bash\ncd /home/user/project || exit 1\ncargo check\nexit $?\n' > ci_pipeline.sh
chmod +x ci_pipeline.sh
python3 fix_deps.py; python3 migrate.py
