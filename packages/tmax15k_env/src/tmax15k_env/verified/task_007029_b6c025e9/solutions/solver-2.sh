python3 - <<'E'
import hashlib, json
from pathlib import Path
out = Path("/home/user/curated_dataset"); out.mkdir(exist_ok=True)
m = {}
for p in sorted(Path("/home/user/raw_data").rglob("*.csv")):
    if p.is_file():
        (out / p.name).symlink_to(p)
        m[p.name] = {"symlink_path": str(out / p.name), "original_path": str(p), "sha256": hashlib.sha256(p.read_bytes()).hexdigest()}
(out / "manifest.json").write_text(json.dumps(m, indent=2))
print(list(m))
E
