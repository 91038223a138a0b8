cd /home/user; g++ -O2 heat_sim.cpp -o heat_sim
cat >fit.py <<'P'
import subprocess, bisect, itertools
parse = lambda s: [tuple(map(float, l.split(','))) for l in s.split()[1:]]
ref = parse(open('reference.csv').read())
def interp(x):
    i = min(max(bisect.bisect(ref, (x,)), 1), len(ref) - 1); (a, u), (b, v) = ref[i-1:i+1]
    return u + (v - u) * (x - a) / (b - a)
def errors(n, m, k):
    return [abs(u - interp(x)) for x, u in parse(subprocess.check_output(['./heat_sim', str(n), str(m), str(k/100)], text=True))]
k = min(range(1, 11), key=lambda k: sum(e*e for e in errors(50, 2000, k)))
for n in itertools.count(10):
    m = -(-k * n * n // 100)  # Stability requires alpha*dt/dx^2 <= 1/2.
    if max(errors(n, m, k)) < 0.005: break
open('solution.txt', 'w').write(f'{k/100:.2f},{n},{m}\n')
P
python3 fit.py; cat solution.txt
