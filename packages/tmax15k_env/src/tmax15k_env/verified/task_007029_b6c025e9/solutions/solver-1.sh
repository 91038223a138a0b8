cd /home/user
cat > curate.py <<'E'
import hashlib, json
from pathlib import Path

out = Path("/home/user/curated_dataset")
out.mkdir(exist_ok=True)
manifest = {}
for p in sorted(Path("/home/user/raw_data").rglob("*.csv")):
    if p.is_file():
        link = out / p.name
        link.unlink(missing_ok=True)
        link.symlink_to(p)
        manifest[p.name] = {"symlink_path": str(link), "original_path": str(p), "sha256": hashlib.sha256(p.read_bytes()).hexdigest()}
(out / "manifest.json").write_text(json.dumps(manifest, indent=2))
E
python3 curate.py; head -12 curated_dataset/manifest.json
