cd /home/user
cat > mc_laplace.py <<'E'
import cProfile, csv, json, multiprocessing, time
import numpy as np
N=20
DI=np.array([1,-1,0,0]); DJ=np.array([0,0,1,-1])
def walk(p):
    i,j=p
    w=2000 if 5<=i<=15 and 5<=j<=15 else 500
    rng=np.random.default_rng([42,i,j])
    x=np.full(w,i); y=np.full(w,j); total=0.0
    while x.size:
        d=rng.integers(0,4,x.size)
        x+=DI[d]; y+=DJ[d]
        total+=np.sin(np.pi*x[y==0]/N).sum()
        live=(x>0)&(x<N)&(y>0)&(y<N)
        x=x[live]; y=y[live]
    return total/w
def main():
    start=time.perf_counter()
    pts=[(i,j) for i in range(1,N) for j in range(1,N)]
    with multiprocessing.Pool(min(4,multiprocessing.cpu_count())) as pool:
        u=np.array(pool.map(walk,pts))
    x,y=np.array(pts).T/N
    exact=np.sinh(np.pi*(1-y))/np.sinh(np.pi)*np.sin(np.pi*x)
    with open('/home/user/reference_data.csv') as f:
        ref={(round(float(r['x'])*N),round(float(r['y'])*N)):float(r['temperature']) for r in csv.DictReader(f)}
    res={'max_abs_error':float(abs(u-exact).max()),'mse_reference':float(((u-np.array([ref[p] for p in pts]))**2).mean()),'execution_time':time.perf_counter()-start}
    with open('/home/user/results.json','w') as f: json.dump(res,f)
if __name__=='__main__':
    prof=cProfile.Profile()
    prof.runcall(main)
    prof.dump_stats('/home/user/profile.prof')
E
python3 mc_laplace.py; cat results.json
