#!/bin/bash
set -e
cd /home/user
cat > /home/user/analyze_deps.sh <<'E'
#!/bin/bash
if [ $# -ne 2 ]; then echo "Usage: $0 start_job end_job" >&2; exit 2; fi
python3 - "$1" "$2" <<'PY'
import csv, sys
from collections import defaultdict, deque
start, end = sys.argv[1:]
graph = defaultdict(list)
with open("/home/user/etl_dependencies.csv", newline="") as f:
    for row in csv.reader(f):
        if len(row) == 2:
            graph[row[0].strip()].append(row[1].strip())
queue, seen = deque([[start]]), {start}
while queue:
    path = queue.popleft()
    if path[-1] == end:
        print("->".join(path))
        break
    for job in graph[path[-1]]:
        if job not in seen:
            seen.add(job)
            queue.append(path + [job])
else:
    sys.exit(f"No path from {start} to {end}")
PY
E
chmod +x /home/user/analyze_deps.sh
/home/user/analyze_deps.sh extract_users report_generation > /home/user/critical_path.txt
cat /home/user/critical_path.txt
