cat > /home/user/evaluate.py <<'E'
import csv, math, pathlib
from collections import Counter
def cos(a,b):
    a,b=Counter(a.lower().split()),Counter(b.lower().split())
    n=math.hypot(*a.values())*math.hypot(*b.values())
    return sum(a[k]*b[k] for k in a)/n if n else 0.0
s={}
for p in sorted(pathlib.Path('/home/user/artifacts').glob('*.csv')):
    v=[cos(r['ground_truth'],r['prediction']) for r in csv.DictReader(p.open())]
    if v: s[p.name]=sum(v)/len(v)
b=max(s,key=s.get)
open('/home/user/best_experiment.txt','w').write(f'{b}: {s[b]:.4f}\n')
E
python3 /home/user/evaluate.py; cat /home/user/best_experiment.txt
