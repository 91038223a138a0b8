cd /home/user
python3 - <<'E'
import nbformat.v4 as v, nbformat
cells = ['''import json
import numpy as np
import pandas as pd
from scipy.signal import savgol_filter
df = pd.read_csv("/home/user/spectroscopy_data.csv")
df = df[df.sensor_id == "A1"].sort_values("wavelength")
w = df.wavelength.to_numpy()
y = savgol_filter(df.intensity.to_numpy(), 5, 2)''',
'''x = w - 4005.0
A = np.column_stack([np.ones_like(x), x, x**2])
outer = (w < 4002.0) | (w > 4008.0)
X = A[outer]
beta = np.linalg.inv(X.T @ X) @ X.T @ y[outer]
# Newer NumPy versions renamed trapz to trapezoid.
trapz = np.trapezoid if hasattr(np, "trapezoid") else np.trapz
area = trapz(y - A @ beta, w)''',
'''with open("/home/user/fit_results.json", "w") as f:
    json.dump(dict(zip(["c0", "c1", "c2", "peak_area"], map(float, [*beta, area]))), f, indent=2)''']
nbformat.write(v.new_notebook(cells=[v.new_code_cell(c) for c in cells]), "fit_spectrum.ipynb")
E
jupyter nbconvert --execute --to notebook --inplace /home/user/fit_spectrum.ipynb; cat fit_results.json
