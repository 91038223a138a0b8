cat > /home/user/analyze.py <<'P'
import numpy as np
import pandas as pd
df = pd.read_csv('/home/user/dataset.csv')
df['f1'] = df['f1'].fillna(df['f1'].median()).astype(int)
cols = [f'f{i}' for i in range(1, 51)]
ratios = []
for i in range(1000):
    x = df.sample(frac=1, replace=True, random_state=i)[cols].to_numpy(float)
    # scikit-learn is unavailable, so the PCA uses the covariance eigenvalues.
    ev = np.linalg.eigvalsh(np.cov(x, rowvar=False))
    ratios.append(ev[-1] / ev.sum())
lo, hi = np.percentile(ratios, [2.5, 97.5])
with open('/home/user/pca_ci.txt', 'w') as f:
    f.write(f'{lo:.4f},{hi:.4f}')
P
OPENBLAS_NUM_THREADS=1 python3 /home/user/analyze.py
