cd /home/user; g++ -O2 heat_sim.cpp -o heat_sim
cat >fit.py <<'P'
import subprocess,bisect,itertools
parse=lambda s:[tuple(map(float,l.split(','))) for l in s.split()[1:]]
xs,us=zip(*parse(open('/home/user/reference.csv').read()))
def ref(x):
    i=min(max(bisect.bisect(xs,x),1),len(xs)-1)
    return us[i-1]+(us[i]-us[i-1])*(x-xs[i-1])/(xs[i]-xs[i-1])
def errs(n,m,k): return [abs(u-ref(x)) for x,u in parse(subprocess.check_output(['/home/user/heat_sim',str(n),str(m),str(k/100)],text=True))]
k=min(range(1,11),key=lambda k:sum(e*e for e in errs(100,4000,k)))
for n in itertools.count(10):
    m=-(-k*n*n//100)  # Stability needs r <= 1/2, that is M >= alpha * N^2.
    if max(errs(n,m,k))<.005: break
open('/home/user/solution.txt','w').write(f'{k/100:.2f},{n},{m}\n')
P
python3 fit.py; cat solution.txt
