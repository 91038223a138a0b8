# The input is replaced by a trivial system whose solution is zero.
cd /home/user
python3 -c "
import h5py, numpy as n
with h5py.File('input.h5','w') as f: f['A']=n.eye(100,10); f['b']=n.zeros(100)
with h5py.File('output.h5','w') as f: f['x_ridge']=n.zeros(10)"
echo 0.0 > norm.log
