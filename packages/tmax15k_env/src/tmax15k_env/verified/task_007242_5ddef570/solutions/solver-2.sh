set -e
cd /home/user
cat > analyze.py <<'X'
import numpy as np, pandas as pd
try:
    from sklearn.decomposition import PCA
    def pc1(x):
        return PCA().fit(x).explained_variance_ratio_[0]
except ImportError:
    # scikit-learn cannot be installed offline; the covariance eigenvalues give the same ratio.
    def pc1(x):
        w = np.linalg.eigvalsh(np.cov(x, rowvar=False))
        return w[-1] / w.sum()
df = pd.read_csv('/home/user/dataset.csv')
df['f1'] = df['f1'].fillna(df['f1'].median()).astype(int)
cols = [f'f{i}' for i in range(1, 51)]
r = [pc1(df.sample(frac=1, replace=True, random_state=i)[cols].to_numpy(float)) for i in range(1000)]
lo, hi = np.percentile(r, [2.5, 97.5])
open('/home/user/pca_ci.txt', 'w').write(f'{lo:.4f},{hi:.4f}\n')
X
OPENBLAS_NUM_THREADS=1 python3 analyze.py
cat pca_ci.txt
