cd /home/user
cat >deadlocks.py <<'P'
import csv,json,collections as C
R=list(csv.DictReader(open('/home/user/audit_data/locks.csv')))
g=C.defaultdict(set);n=C.Counter()
for a in R:
    for b in R:
        if (a['status'],b['status'])==('WAITING','GRANTED') and a['resource_id']==b['resource_id']: g[a['transaction_id']].add(b['transaction_id'])
def walk(p):
    for v in g[p[-1]]:
        if v==p[0]: n.update(p)
        elif v>p[0] and v not in p: walk(p+[v])
for s in list(g): walk([s])
with open('/home/user/deadlock_report.json','w') as f: json.dump(n,f,sort_keys=True)
P
python3 deadlocks.py; cat deadlock_report.json
