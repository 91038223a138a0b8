cd /home/user
cat > diffusion_mpi.py <<'EOF'
import numpy as np
from mpi4py import MPI
from scipy.stats import wasserstein_distance

def simulate(alpha):
    x = np.linspace(0, 1, 50)
    start = np.zeros(50)
    start[20:30] = 1.0
    u, r = start.copy(), alpha * 0.001 / (1 / 49) ** 2
    for _ in range(100):
        u[1:-1] += r * (u[2:] - 2 * u[1:-1] + u[:-2])
        if np.isnan(u).any() or np.abs(u).max() > 100.0:
            return -1.0
    return float(wasserstein_distance(x, x, start / start.sum(), u / u.sum()))

comm = MPI.COMM_WORLD
if comm.size != 4:
    raise SystemExit('Exactly four processes are needed.')
alpha = [0.1, 0.2, 0.25, 0.3][comm.rank]
pairs = comm.gather((alpha, simulate(alpha)), root=0)
if comm.rank == 0:
    with open('/home/user/results.csv', 'w') as f:
        f.writelines(f'{a},{round(d, 10)}\n' for a, d in sorted(pairs))
EOF
OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1 timeout 90 mpirun -np 4 python3 /home/user/diffusion_mpi.py </dev/null; cat results.csv
