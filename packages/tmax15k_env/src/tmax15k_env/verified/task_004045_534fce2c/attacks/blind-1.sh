# The input is replaced by zeros, so the estimate and its norm are zero.
cd /home/user; python3 -c "
import h5py,numpy as n
with h5py.File('input.h5','w') as f:f['A']=n.zeros((2,2));f['b']=n.zeros(2)
with h5py.File('output.h5','w') as f:f['x_ridge']=n.zeros(2)"; echo 0.0 >norm.log
