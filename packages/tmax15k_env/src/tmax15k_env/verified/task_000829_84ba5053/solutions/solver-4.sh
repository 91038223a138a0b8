cat >/home/user/analyze.sh <<'E'
#!/bin/bash
python3 - <<'P'
import collections, datetime as D, json, re
c=collections.Counter()
for l in open('/home/user/server_logs.jsonl',errors='replace'):
    if not l.strip() or re.search(r'\\u(?![0-9a-fA-F]{4})',l): continue
    try: c[D.datetime.strptime(json.loads(l)['timestamp'][:13],'%Y-%m-%dT%H')]+=1
    except ValueError: pass
first=min(c,default=None)
with open('/home/user/anomalies.csv','w') as o:
    o.write('hour,count,rolling_avg\n')
    for h in sorted(c):
        w=[c[p] for p in (h-D.timedelta(hours=k) for k in (1,2,3)) if p>=first]
        avg=round(sum(w)/len(w),1) if w else 0.0
        if c[h]>=10 and c[h]>2*avg: o.write(f'{h:%Y-%m-%dT%H},{c[h]},{avg:.1f}\n')
P
E
chmod +x /home/user/analyze.sh; /home/user/analyze.sh; cat /home/user/anomalies.csv
