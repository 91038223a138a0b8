cd /home/user/artifacts; mkdir -p chunked restored
awk 'BEGIN {print "filename,hash,date"} NF {print $2 "," $5 "," $8}' legacy_manifest.txt > legacy_manifest.csv
cat > ../curate.py <<'E'
import hashlib, json
from pathlib import Path
base = Path("/home/user/artifacts")
(base / "chunked").mkdir(exist_ok=True)
manifest = {}
for path in sorted((base / "raw").glob("*.bin")):
    whole, chunks = hashlib.sha256(), {}
    with path.open("rb") as f:
        while data := f.read(5242880):
            name = f"{path.name}.chunk.{len(chunks):03d}"
            (base / "chunked" / name).write_bytes(data)
            whole.update(data)
            chunks[name] = hashlib.sha256(data).hexdigest()
    manifest[path.name] = {"original_sha256": whole.hexdigest(), "chunks": chunks}
(base / "manifest.json").write_text(json.dumps(manifest, indent=2))
E
python3 ../curate.py
cat chunked/app_v2.bin.chunk.* > restored/app_v2.bin
sha256sum restored/app_v2.bin | cut -d' ' -f1 > restored_hash.txt
cat legacy_manifest.csv; grep -f restored_hash.txt manifest.json
