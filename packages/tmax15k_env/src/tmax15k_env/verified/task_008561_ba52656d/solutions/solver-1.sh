cd /home/user
cat >mcmc.py <<'E'
import json
import numpy as np
from scipy.integrate import odeint
np.random.seed(42)
d=np.loadtxt('/home/user/protein_kinetics.csv',delimiter=',',skiprows=1)
t,obs=d[:,0],d[:,1:]
def logp(k):
    if (k<.01).any() or (k>2).any(): return -np.inf
    a,b,c,e=k
    M=np.array([[-a,b,0],[a,-b-c,e],[0,c,-e]])
    y=odeint(lambda y,_:M@y,[1.,0,0],np.r_[0,t])[1:]
    return -((obs-y)**2).sum()/(2*.05**2)
k=np.full(4,.5); lp=logp(k); S=[]
for i in range(6000):
    p=np.random.normal(k,.05); l=logp(p)
    if np.isfinite(l) and np.log(np.random.rand())<l-lp: k,lp=p,l
    if i>=1000: S.append(k)
S=np.array(S); pr=float((S[:,0]>S[:,2]).mean())
with open('/home/user/analysis_result.json','w') as f:
    json.dump({'mean_k_UI':S[:,0].mean(),'mean_k_IB':S[:,2].mean(),'p_k_UI_greater_k_IB':pr,'reject_null':pr>.95},f)
E
python3 mcmc.py; cat analysis_result.json
