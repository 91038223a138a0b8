cd /home/user
python3 -m venv --without-pip --system-site-packages sim_env
cat > analyze_primers.py <<'EOF'
import json
import re
from math import comb

try:
    from scipy.stats import fisher_exact
except ImportError:
    # SciPy cannot be installed offline, so the same exact test is computed directly.
    def fisher_exact(table):
        (a, b), (c, d) = table
        weights = [comb(a + b, k) * comb(c + d, a + c - k) for k in range(a + c + 1)]
        return None, sum(w for w in weights if w <= weights[a]) / sum(weights)

def count(name):
    with open(f'/home/user/{name}.fasta') as f:
        seqs = [''.join(r.splitlines()[1:]).upper() for r in f.read().split('>')[1:]]
    return sum(bool(re.search('ATGCGT.{10,100}TGCGTA', s)) for s in seqs), len(seqs)

(a, n), (b, m) = count('reference'), count('mutants')
with open('/home/user/pcr_results.json', 'w') as f:
    json.dump(dict(reference_amplified=a, reference_total=n, mutants_amplified=b, mutants_total=m,
                   p_value=float(fisher_exact([[a, n - a], [b, m - b]])[1])), f, indent=4)
EOF
sim_env/bin/python analyze_primers.py; cat pcr_results.json
