cd /home/user
cat > emerging.py <<'E'
import csv, json, re
from collections import Counter
def count(ts):
    return Counter(w for t in ts for w in re.findall("[a-z0-9]+", t.lower()))
# Unquoted commas spill the feedback into extra fields, which are joined back.
a = count(",".join([r["feedback"]] + r.get(None, [])) for r in csv.DictReader(open("/home/user/day1.csv", newline="")))
b = count(r["comment"] for r in json.load(open("/home/user/day2.json")))
with open("/home/user/emerging_terms.txt", "w") as f:
    f.writelines(w + "\n" for w in sorted(b) if b[w] >= 5 and w not in a)
E
python3 emerging.py; cat emerging_terms.txt
