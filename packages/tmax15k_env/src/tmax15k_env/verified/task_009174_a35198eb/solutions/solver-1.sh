set -e
cd /home/user/workspace
python3 - <<'X'
import nbformat as nb
code = '''import numpy as np
xyz = np.array([[float(l[i:i + 8]) for i in (30, 38, 46)] for l in open('/home/user/workspace/input.pdb')
                if l.startswith('ATOM') and l[12:16].strip() == 'CA'])
D = np.linalg.norm(xyz[:, None] - xyz[None], axis=2)
A = ((D > 0) & (D <= 8.0)).astype(float)
s = np.linalg.svd(A, compute_uv=False)[:5]
with open('/home/user/workspace/features.csv', 'w') as f:
    print(','.join(f'{v:.4f}' for v in s), file=f)
'''
nb.write(nb.v4.new_notebook(cells=[nb.v4.new_code_cell(code)]), 'extract_features.ipynb')
X
jupyter nbconvert --to notebook --execute --inplace extract_features.ipynb
cat features.csv
