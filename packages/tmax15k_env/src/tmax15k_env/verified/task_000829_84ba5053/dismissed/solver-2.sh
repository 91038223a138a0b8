cd /home/user
cat >analyze.py <<'P'
import json, re, collections, datetime as D
c = collections.Counter()
for l in open('/home/user/server_logs.jsonl'):
    if l.strip() and not re.search(r'\\u(?![0-9a-fA-F]{4})', l):
        c[D.datetime.strptime(json.loads(l)['timestamp'][:13], '%Y-%m-%dT%H')] += 1
with open('/home/user/anomalies.csv', 'w') as f:
    f.write('hour,count,rolling_avg\n')
    hours = sorted(c)
    for h in hours:
        w = [c[p] for p in (h - D.timedelta(hours=k) for k in (1, 2, 3)) if p >= hours[0]]
        a = round(sum(w) / len(w), 1) if w else 0.0
        if c[h] >= 10 and c[h] > 2 * a:
            f.write(f'{h:%Y-%m-%dT%H},{c[h]},{a:.1f}\n')
P
python3 analyze.py; cat anomalies.csv
