cd /home/user
cat > analyze.py <<'E'
#!/usr/bin/env python3
from pathlib import Path


def words(path):
    text = path.read_text(errors="replace").lower()
    return set("".join(c if c.isalnum() else " " for c in text).split())


target = words(Path("/home/user/target_profile.txt"))
best = None
for path in sorted(Path("/home/user/processing_data").rglob("*")):
    if path.is_file():
        doc = words(path)
        score = len(doc & target) / (len(doc | target) or 1)
        if best is None or score > best[1]:
            best = (path.name, score)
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
echo '*/15 * * * * /home/user/pipeline.sh' | crontab -
crontab -l > crontab_dump.txt
./pipeline.sh; cat latest_match.log crontab_dump.txt
