cd /home/user
gcc -o filter_seqs filter_seqs.c && ./filter_seqs raw_sequences.fasta filtered.txt
cat > analyze.py <<'EOF'
import json
import numpy as np
from scipy.fft import fft
from scipy.optimize import minimize

with open('/home/user/filtered.txt') as f:
    seq = dict(l.strip().split(',') for l in f if l.strip())['TARGET_SEQ']
idx = np.array(['ACGT'.index(c) for c in seq])
res = minimize(lambda w: -np.abs(fft(w[idx])[len(seq) // 3]), [0.25] * 4, method='SLSQP',
               bounds=[(0, 1)] * 4, constraints={'type': 'eq', 'fun': lambda w: np.sum(w) - 1})
print(res.message, -res.fun)
with open('/home/user/spectral_results.json', 'w') as f:
    json.dump({'TARGET_SEQ': {'w_' + c: round(float(w), 4) + 0.0 for c, w in zip('ACGT', res.x)}}, f, indent=4)
EOF
python3 analyze.py; cat spectral_results.json
