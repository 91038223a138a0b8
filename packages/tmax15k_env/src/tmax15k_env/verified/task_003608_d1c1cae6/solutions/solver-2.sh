cd /home/user
cat >backup.py <<'P'
import csv,json,shutil,tarfile,pathlib,xml.etree.ElementTree as ET
H=pathlib.Path('/home/user');S=H/'backup_staging';S.mkdir(exist_ok=True)
t=(H/'last_backup.stamp').stat().st_mtime_ns;done=[]
for p in sorted((H/'app_data').rglob('*')):
    if not p.is_file() or p.stat().st_mtime_ns<=t: continue
    o=S/(p.stem+'.json')
    if p.suffix=='.csv': o.write_text(json.dumps(list(csv.DictReader(p.open(newline='')))))
    elif p.suffix=='.xml': o.write_text(json.dumps([{c.tag:c.text or '' for c in r} for r in ET.parse(p).getroot().findall('record')]))
    elif p.suffix=='.json': shutil.copyfile(p,o)
    else: continue
    done.append(str(p))
with tarfile.open(H/'incremental_backup.tar.gz','w:gz') as a:
    for p in sorted(S.glob('*.json')): a.add(p,p.name)
(H/'backup_manifest.json').write_text(json.dumps(done))
P
python3 backup.py; tar tf incremental_backup.tar.gz
