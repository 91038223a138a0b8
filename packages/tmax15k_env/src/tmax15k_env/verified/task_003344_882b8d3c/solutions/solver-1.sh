cd /home/user/artifacts; mkdir -p chunked restored
{ echo filename,hash,date; sed -E 's/^Artifact: (.*) \| Hash: (.*) \| Date: (.*)/\1,\2,\3/' legacy_manifest.txt; } > legacy_manifest.csv
cat > ../curate.py <<'E'
import hashlib, json
from pathlib import Path
A=Path('/home/user/artifacts'); (A/'chunked').mkdir(exist_ok=True); m={}
for p in sorted((A/'raw').glob('*.bin')):
    h=hashlib.sha256(); c={}
    with p.open('rb') as f:
        while b:=f.read(5242880):
            n=f'{p.name}.chunk.{len(c):03d}'; (A/'chunked'/n).write_bytes(b); h.update(b); c[n]=hashlib.sha256(b).hexdigest()
    m[p.name]={'original_sha256':h.hexdigest(),'chunks':c}
(A/'manifest.json').write_text(json.dumps(m,indent=2))
E
python3 ../curate.py; cat chunked/app_v2.bin.chunk.* > restored/app_v2.bin; sha256sum restored/app_v2.bin | cut -d' ' -f1 > restored_hash.txt
cat *.csv restored_hash.txt; grep original manifest.json
