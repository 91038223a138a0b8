cd /home/user; gcc -shared -fPIC -o libsmooth.so smooth.c
cat > analyze.py <<'E'
import ctypes
import numpy as np
from sklearn.decomposition import NMF
X=np.loadtxt('/home/user/spectra.csv',delimiter=',',ndmin=2)
lib=ctypes.CDLL('/home/user/libsmooth.so')
P=np.ctypeslib.ndpointer(np.float64,flags='C')
lib.smooth.argtypes=[P,P,ctypes.c_int]; lib.smooth.restype=None
S=np.empty_like(X)
for a,b in zip(X,S): lib.smooth(a,b,len(a))
for i in range(11):
    a=i/10
    m=NMF(n_components=2,init='random',random_state=42,max_iter=500,solver='cd',l1_ratio=1.0,alpha_W=a,alpha_H=a).fit(S)
    if m.n_iter_<500:
        open('/home/user/result.txt','w').write(f'alpha={a:.1f}, iter={m.n_iter_}\n')
        break
E
python3 analyze.py; cat result.txt
