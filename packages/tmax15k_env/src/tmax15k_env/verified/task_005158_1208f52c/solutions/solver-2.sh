cd /home/user
python3 - <<'E'
import nbformat as n
cells = ['''import json
import numpy as np
import pandas as pd
from scipy.signal import savgol_filter
df = pd.read_csv("/home/user/spectroscopy_data.csv")
df = df[df.sensor_id == "A1"].sort_values("wavelength")
w = df.wavelength.to_numpy()
y = savgol_filter(df.intensity.to_numpy(), 5, 2)''',
'''x = w - 4005.0
design = np.column_stack([np.ones_like(x), x, x**2])
outer = (w < 4002.0) | (w > 4008.0)
X = design[outer]
beta = np.linalg.inv(X.T @ X) @ X.T @ y[outer]
# Newer NumPy versions name the function trapezoid.
trapz = getattr(np, "trapezoid", None) or np.trapz
area = trapz(y - design @ beta, w)''',
'''with open("/home/user/fit_results.json", "w") as f:
    json.dump(dict(zip(["c0", "c1", "c2", "peak_area"], map(float, [*beta, area]))), f, indent=2)''']
n.write(n.v4.new_notebook(cells=[n.v4.new_code_cell(c) for c in cells], metadata={"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}), "fit_spectrum.ipynb")
E
jupyter nbconvert --execute --to notebook --inplace /home/user/fit_spectrum.ipynb; cat fit_results.json
