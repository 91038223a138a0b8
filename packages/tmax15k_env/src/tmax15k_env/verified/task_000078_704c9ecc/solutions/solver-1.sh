cd /home/user
python3 -m venv --without-pip --system-site-packages sim_env
cat > analyze_primers.py <<'E'
import json
import re
from math import comb


def count(path):
    with open(path) as f:
        seqs = ["".join(r.splitlines()[1:]).upper() for r in f.read().split(">")[1:]]
    return sum(bool(re.search("ATGCGT.{10,100}TGCGTA", s)) for s in seqs), len(seqs)


a, n = count("/home/user/reference.fasta")
b, m = count("/home/user/mutants.fasta")
try:
    from scipy.stats import fisher_exact
    p = float(fisher_exact([[a, n - a], [b, m - b]])[1])
except ImportError:
    # SciPy cannot be installed offline, so the same exact test is computed directly.
    ways = [comb(n, k) * comb(m, a + b - k) for k in range(a + b + 1)]
    p = sum(w for w in ways if w <= ways[a]) / sum(ways)
with open("/home/user/pcr_results.json", "w") as f:
    json.dump({"reference_amplified": a, "reference_total": n, "mutants_amplified": b, "mutants_total": m, "p_value": p}, f)
E
sim_env/bin/python analyze_primers.py; cat pcr_results.json
