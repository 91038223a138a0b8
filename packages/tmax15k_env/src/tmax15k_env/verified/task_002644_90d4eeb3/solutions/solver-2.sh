cd /home/user
cat >duffing_mc.py <<'E'
import numpy as np
from scipy.integrate import solve_ivp
np.random.seed(42)
ts=np.linspace(0,50,1000)
P=np.zeros(1000)
for _ in range(100):
    A=np.random.normal(2.0,0.5)
    s=solve_ivp(lambda t,y:[y[1],-0.1*y[1]-y[0]-y[0]**3+A*np.cos(1.2*t)],(0,50),[0,0],method='RK45',t_eval=ts)
    P+=np.abs(np.fft.fft(s.y[0]))**2/100
f=np.fft.fftfreq(1000,ts[1]-ts[0])
with open('/home/user/dominant_freq.txt','w') as o:
    o.write(f"{round(float(f[f>0][P[f>0].argmax()]),3)}\n")
E
python3 duffing_mc.py; cat dominant_freq.txt
