cd /home/user
cat > process_logs.sh <<'E'
#!/bin/bash
python3 - <<'P'
import csv,glob,io,subprocess
def decode(b):
    if b[:2] in (b'\xff\xfe',b'\xfe\xff'): return b.decode('utf-16')
    if 0 in b: return b.decode('utf-16-le' if b[1]==0 else 'utf-16-be')
    try: return b.decode('utf-8-sig')
    except UnicodeDecodeError: return b.decode('latin-1')
rows=[]
for p in sorted(glob.glob('/home/user/raw_logs/*.csv')):
    for r in csv.DictReader(io.StringIO(decode(open(p,'rb').read()),newline='')):
        t=int(subprocess.check_output(['date','-u','-d',r['Timestamp'],'+%s']))
        rows.append((r['ServerID'],t,r['ConfigKey'],len(r['Notes'])))
with open('/home/user/normalized_configs.csv','w',encoding='utf-8',newline='') as f:
    w=csv.writer(f,lineterminator='\n')
    w.writerow(['ServerID','EpochTimestamp','ConfigKey','NotesLength'])
    w.writerows(sorted(rows,key=lambda r:(r[1],r[0])))
P
E
chmod +x process_logs.sh; ./process_logs.sh; cat normalized_configs.csv
