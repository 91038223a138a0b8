cat > /home/user/sanitize <<'P'
#!/usr/bin/env python3
import csv, os, re, sys
from multiprocessing import Pool
def integer(s):
    m = re.match(r'\s*[+-]?\d+', s)
    return int(m.group()) if m else 0
def signature(t, s, m):
    n = integer(t) + 7 * integer(s) + integer(m)
    return n % 9999 if n >= 0 else -(-n % 9999)
def rolling(g):
    return [(i, sum(v for _, v in g[max(0, k-2):k+1]) / min(k+1, 3)) for k, (i, _) in enumerate(g)]
def main(src, dst):
    rows, seen, groups = [], set(), {}
    with open(src, newline='') as f:
        for r in csv.reader(f):
            try:
                t, s, m, sig = r
                sig, v = int(sig), float(m)
            except ValueError:
                continue
            if sig != signature(t, s, m) or sig in seen:
                continue
            seen.add(sig)
            groups.setdefault(s, []).append((len(rows), v))
            rows.append(r)
    with Pool(2) as p:
        avg = dict(x for g in p.map(rolling, groups.values()) for x in g)
    if any(a > 500 for a in avg.values()):
        if os.path.exists(dst):
            open(dst, 'w').close()
        return 1
    with open(dst, 'w', newline='') as f:
        w = csv.writer(f, lineterminator='\n')
        w.writerow('timestamp sensor_id measurement signature rolling_avg'.split())
        w.writerows(r + [f'{avg[i]:.2f}'] for i, r in enumerate(rows))
    return 0
if __name__ == '__main__':
    sys.exit(main(*sys.argv[1:3]))
P
chmod +x /home/user/sanitize
