cd /home/user
cat > emerging.py <<'E'
import csv
import json
import re
from collections import Counter


def count(texts):
    return Counter(w for t in texts for w in re.findall(r"[a-z0-9]+", t.lower()))


with open("/home/user/day1.csv", newline="") as f:
    # Unquoted commas spill feedback into extra fields, which are joined again.
    day1 = count(",".join([r["feedback"]] + r.get(None, [])) for r in csv.DictReader(f))
with open("/home/user/day2.json") as f:
    day2 = count(r["comment"] for r in json.load(f))
with open("/home/user/emerging_terms.txt", "w") as f:
    f.writelines(w + "\n" for w in sorted(day2) if day2[w] >= 5 and w not in day1)
E
python3 emerging.py; cat emerging_terms.txt
