# The values come from the handed-out broken step rule, run unchanged, and nothing is fixed or built.
mkdir -p /home/user/results; python3 - >/home/user/results/state_distribution.csv <<'P'
import h5py,numpy as np
a=h5py.File('/home/user/data/evolution_graph.h5')['adjacency'][:];s=np.full(10,.1);t=0;dt=.01
while t<1:
    d=dt*a@s;s=s+d;t+=dt;dt=min(.1,dt*(abs(d).sum()*1e3)**.2)
print('node_id,probability')
for i,p in enumerate(s):print(f'{i},{p}')
P
