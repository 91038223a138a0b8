cd /home/user
cat > diffusion_mpi.py <<'E'
import numpy as np
from mpi4py import MPI
from scipy.stats import wasserstein_distance

comm = MPI.COMM_WORLD
alpha = [0.1, 0.2, 0.25, 0.3][comm.rank]
x = np.linspace(0, 1, 50)
u0 = np.zeros(50)
u0[20:30] = 1.0
u, r = u0.copy(), alpha * 0.001 / (1 / 49) ** 2
for _ in range(100):
    u[1:-1] += r * (u[2:] - 2 * u[1:-1] + u[:-2])
    if np.isnan(u).any() or np.abs(u).max() > 100.0:
        distance = -1.0
        break
else:
    distance = float(wasserstein_distance(x, x, u0 / u0.sum(), u / u.sum()))
rows = comm.gather((alpha, distance), root=0)
if comm.rank == 0:
    with open("/home/user/results.csv", "w") as f:
        f.writelines(f"{a},{round(d, 10)}\n" for a, d in sorted(rows))
E
mpirun --allow-run-as-root --oversubscribe -np 4 python3 /home/user/diffusion_mpi.py </dev/null; cat results.csv
