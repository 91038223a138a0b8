cd /home/user
cat >mcmc.py <<'P'
import json,numpy as np
np.random.seed(42)
from scipy.integrate import odeint
D=np.loadtxt('/home/user/protein_kinetics.csv',delimiter=',',skiprows=1)
def f(y,t,a,b,c,d): return [-a*y[0]+b*y[1],a*y[0]-(b+c)*y[1]+d*y[2],c*y[1]-d*y[2]]
def ll(k): return -((D[:,1:]-odeint(f,[1.,0,0],D[:,0],args=tuple(k)))**2).sum()/(2*.05**2)
k=np.full(4,.5);L=ll(k);S=[]
for i in range(6000):
    p=np.random.normal(k,.05)
    if ((p>=.01)&(p<=2)).all():
        l=ll(p)
        if np.log(np.random.rand())<l-L: k,L=p,l
    if i>=1000: S.append(k)
S=np.array(S);p=float((S[:,0]>S[:,2]).mean())
with open('/home/user/analysis_result.json','w') as o: json.dump(dict(mean_k_UI=S[:,0].mean(),mean_k_IB=S[:,2].mean(),p_k_UI_greater_k_IB=p,reject_null=p>.95),o)
P
python3 mcmc.py; cat analysis_result.json
