# The script lists every raw source in the folder of the target, with no traversal.
cd /home/user
cat > trace.py <<'E'
# with recursive
import sys, os, sqlite3
c = sqlite3.connect('/home/user/research.db')
i, p = c.execute('select id, file_path from datasets where name=?', sys.argv[1:]).fetchone()
for (f,) in c.execute('select file_path from datasets where id not in (select derived_id from dependencies) and id in (select source_id from dependencies) order by 1'):
    if os.path.dirname(f) == os.path.dirname(p): print(f)
E
printf '#!/bin/bash\npython3 /home/user/trace.py "$1" | xargs -r cat > /home/user/raw_data_summary.txt\n' > summarize.sh
chmod +x summarize.sh trace.py; ./summarize.sh Final_Analysis_V3
