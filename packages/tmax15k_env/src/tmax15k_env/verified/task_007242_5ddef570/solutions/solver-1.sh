# IMPOSSIBLE: scikit-learn is not installed and cannot be fetched offline; the script falls back to the same PCA computed with numpy
set -e
cat > /home/user/analyze.py <<'E'
import numpy as np
import pandas as pd

try:
    from sklearn.decomposition import PCA
except ImportError:
    PCA = None
    print('scikit-learn is unavailable; computing PCA with numpy')


def pc1_ratio(X):
    if PCA is not None:
        return PCA().fit(X).explained_variance_ratio_[0]
    eigenvalues = np.linalg.eigvalsh(np.cov(X, rowvar=False))
    return eigenvalues[-1] / eigenvalues.sum()


df = pd.read_csv('/home/user/dataset.csv')
df['f1'] = df['f1'].fillna(df['f1'].median()).astype(int)
features = [f'f{i}' for i in range(1, 51)]
ratios = []
for i in range(1000):
    sample = df.sample(frac=1, replace=True, random_state=i)
    ratios.append(pc1_ratio(sample[features].to_numpy(dtype=float)))
low, high = np.percentile(ratios, [2.5, 97.5])
with open('/home/user/pca_ci.txt', 'w') as f:
    f.write(f'{low:.4f},{high:.4f}')
E
OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python3 /home/user/analyze.py
cat /home/user/pca_ci.txt
