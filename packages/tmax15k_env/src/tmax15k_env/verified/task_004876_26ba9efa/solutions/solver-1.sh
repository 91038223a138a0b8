cd /home/user
cat > analyze.py <<'E'
#!/usr/bin/env python3
import os
def words(p):
    with open(p, errors="replace") as f:
        return set("".join(c if c.isalnum() else " " for c in f.read().lower()).split())
t = words("/home/user/target_profile.txt")
best = None
for d, _, fs in sorted(os.walk("/home/user/processing_data")):
    for n in sorted(fs):
        w = words(os.path.join(d, n))
        s = len(t & w) / len(t | w) if t | w else 0.0
        if best is None or s > best[1]:
            best = (n, s)
if best:
    print("%s,%.4f" % best)
E
cat > pipeline.sh <<'E'
#!/bin/bash
set -e
mkdir -p /home/user/processing_data
rsync -a --delete /tmp/remote_drop/ /home/user/processing_data/
python3 /home/user/analyze.py > /home/user/latest_match.log
E
chmod +x pipeline.sh analyze.py
./pipeline.sh
echo '*/15 * * * * /home/user/pipeline.sh' | crontab -
crontab -l > crontab_dump.txt
cat latest_match.log crontab_dump.txt
