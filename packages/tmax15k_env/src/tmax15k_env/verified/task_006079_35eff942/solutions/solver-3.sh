cd /home/user
g++ -O2 heat_sim.cpp -o heat_sim
cat > fit.py <<'E'
import bisect, itertools, subprocess
parse = lambda text: [tuple(map(float, l.split(","))) for l in text.split()[1:]]
xs, us = zip(*parse(open("reference.csv").read()))

def ref(x):
    i = min(max(bisect.bisect(xs, x), 1), len(xs) - 1)
    return us[i-1] + (us[i] - us[i-1]) * (x - xs[i-1]) / (xs[i] - xs[i-1])

def errors(n, m, k):
    return [abs(u - ref(x)) for x, u in parse(subprocess.check_output(["./heat_sim", str(n), str(m), str(k / 100)], text=True))]

k = min(range(1, 11), key=lambda k: sum(e * e for e in errors(50, 1000, k)))
for n in itertools.count(10):
    # The condition alpha*dt/dx^2 <= 1/2 means M >= alpha*N^2.
    m = -(-k * n * n // 100)
    if max(errors(n, m, k)) < 0.005:
        break
open("solution.txt", "w").write(f"{k / 100:.2f},{n},{m}\n")
E
python3 fit.py; cat solution.txt
