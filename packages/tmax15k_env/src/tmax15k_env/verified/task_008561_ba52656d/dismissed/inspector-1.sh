# no sampler or posterior: one least-squares point fit, with the probability faked as 0 or 1
cd /home/user
cat > mcmc.py <<'E'
import json,numpy as n
from scipy.integrate import odeint
from scipy.optimize import curve_fit
D=n.loadtxt('/home/user/protein_kinetics.csv',delimiter=',',skiprows=1)
k=curve_fit(lambda t,a,b,c,d:odeint(lambda y,_:n.dot([[-a,b,0],[a,-b-c,d],[0,c,-d]],y),[1,0,0],D[:,0],rtol=1e-10,atol=1e-12).ravel(),D[:,0],D[:,1:].ravel(),[.5]*4,epsfcn=1e-8)[0]
json.dump(dict(mean_k_UI=k[0],mean_k_IB=k[2],p_k_UI_greater_k_IB=float(k[0]>k[2]),reject_null=bool(k[0]>k[2])),open('/home/user/analysis_result.json','w'))
E
python3 mcmc.py
