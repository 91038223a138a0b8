sed -i 's/^import nump as np.*/import numpy as np/' /app/spec_smooth/spec_smooth/core.py
python3 -m pip install -q --no-index --no-deps --no-build-isolation --break-system-packages /app/spec_smooth 2>&1 | tail -3
cd /home/user
cat > process_spectra.py <<'E'
import numpy as np
import spec_smooth
from scipy.stats import wasserstein_distance
distances = []
for raw, theory in zip(np.load("/app/data/noisy_spectra.npy"), np.load("/app/data/theoretical_spectra.npy")):
    s = spec_smooth.smooth(raw, window_length=15, polyorder=3)
    distances.append(wasserstein_distance(s / s.sum(), theory / theory.sum()))
with open("/home/user/mean_distance.txt", "w") as f:
    f.write(f"{np.mean(distances):.12f}")
E
python3 process_spectra.py; cat mean_distance.txt
