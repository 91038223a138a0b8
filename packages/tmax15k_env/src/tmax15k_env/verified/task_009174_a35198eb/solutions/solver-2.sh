cd /home/user/workspace
python3 - <<'P'
import nbformat as n
n.write(n.v4.new_notebook(cells=[n.v4.new_code_cell('''import numpy as np
X=np.array([[float(l[i:i+8]) for i in (30,38,46)] for l in open('/home/user/workspace/input.pdb') if l.startswith('ATOM') and l[12:16].strip()=='CA'])
D=np.linalg.norm(X[:,None]-X[None],axis=2)
A=((D>0)&(D<=8.0)).astype(float)
s=np.linalg.svd(A,compute_uv=False)[:5]
with open('/home/user/workspace/features.csv','w') as f: print(','.join(f'{v:.4f}' for v in s),file=f)''')]),'extract_features.ipynb')
P
jupyter nbconvert --to notebook --execute --inplace extract_features.ipynb 2>&1|tail -2; cat features.csv
