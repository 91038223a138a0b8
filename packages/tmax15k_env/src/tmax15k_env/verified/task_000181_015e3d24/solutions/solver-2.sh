cd /home/user
cat >analyze_deps.sh <<'E'
#!/bin/bash
[ $# -eq 2 ] || { echo "usage: $0 start_job end_job" >&2; exit 2; }
python3 - "$@" <<'P'
import collections, csv, sys
s,t=sys.argv[1:]
g=collections.defaultdict(list)
for r in csv.reader(open('/home/user/etl_dependencies.csv')):
    if len(r)==2: g[r[0].strip()].append(r[1].strip())
paths={s:[s]}; q=collections.deque([s])
while q:
    u=q.popleft()
    for v in g[u]:
        if v not in paths: paths[v]=paths[u]+[v]; q.append(v)
if t not in paths: sys.exit('No path found')
print('->'.join(paths[t]))
P
E
chmod +x analyze_deps.sh; ./analyze_deps.sh extract_users report_generation | tee critical_path.txt
