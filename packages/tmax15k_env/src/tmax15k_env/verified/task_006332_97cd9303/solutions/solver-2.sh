cd /home/user
cat > process_logs.sh <<'E'
#!/bin/bash
python3 - <<'P'
import csv, glob, io, subprocess
def decode(b):
    if b[:2] in (b'\xff\xfe',b'\xfe\xff'): return b.decode('utf-16')
    if b[1:2]==b'\0': return b.decode('utf-16le')
    if b[:1]==b'\0': return b.decode('utf-16be')
    try: return b.decode('utf-8-sig')
    except UnicodeDecodeError: return b.decode('latin-1')
rows=[]
for p in glob.glob('/home/user/raw_logs/*.csv'):
    for r in csv.DictReader(io.StringIO(decode(open(p,'rb').read()),newline='')):
        t=int(subprocess.check_output(['date','-u','-d',r['Timestamp'],'+%s']))
        rows.append((r['ServerID'],t,r['ConfigKey'],len(r['Notes'])))
with open('/home/user/normalized_configs.csv','w',encoding='utf-8') as f:
    f.write('ServerID,EpochTimestamp,ConfigKey,NotesLength\n')
    csv.writer(f,lineterminator='\n').writerows(sorted(rows,key=lambda r:(r[1],r[0])))
P
E
chmod +x process_logs.sh; ./process_logs.sh; cat normalized_configs.csv
