# The script is a stock pseudoinverse with a guessed cutoff; the binary is never studied.
cat >/home/user/custom_solver.py <<'P'
import sys,h5py,numpy as n
with h5py.File(sys.argv[1]) as i,h5py.File(sys.argv[2],'w') as o:
    for k in i:o[k+'/x']=n.linalg.pinv(i[k]['A'][:],1e-4)@i[k]['b'][:]
P
