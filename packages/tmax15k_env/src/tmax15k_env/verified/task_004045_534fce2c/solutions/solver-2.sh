cat >/home/user/ridge.py <<'E'
import h5py, numpy as np
with h5py.File('/home/user/input.h5','r') as f: A,b=f['A'][:],f['b'][:]
x=np.linalg.solve(A.T@A+1e-4*np.eye(A.shape[1]),A.T@b)
with h5py.File('/home/user/output.h5','w') as f: f['x_ridge']=x
with open('/home/user/norm.log','w') as f: f.write(f'{np.linalg.norm(x):.4f}\n')
E
python3 /home/user/ridge.py; cat /home/user/norm.log
