# Debian's h5py cannot load under the newer numpy from pip, which also breaks the legacy tool; Debian's numpy takes over.
python3 -c 'import h5py' 2>/dev/null || python3 -m pip uninstall -qy --break-system-packages numpy
cat >/home/user/custom_solver.py <<'E'
import sys, h5py, numpy as np
# Probing shows a truncated SVD that drops singular values below 0.05.
with h5py.File(sys.argv[1],'r') as i, h5py.File(sys.argv[2],'w') as o:
    for name,g in i.items():
        U,s,Vt=np.linalg.svd(g['A'][:],full_matrices=False)
        inv=np.zeros_like(s); keep=s>=0.05; inv[keep]=1/s[keep]
        o.create_group(name)['x']=Vt.T@np.diag(inv)@U.T@g['b'][:]
E
