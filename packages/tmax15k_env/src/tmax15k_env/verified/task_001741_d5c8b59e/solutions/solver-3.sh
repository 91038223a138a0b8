cd /app/spectro-tools-0.4.2
sed -i '1a from scipy import sparse' spectro_tools/baseline.py
pip install --no-index --no-build-isolation --no-deps . 2>&1 | tail -2
cat > /home/user/sanitize_data.py <<'P'
#!/usr/bin/env python3
import argparse, os, warnings
import numpy as np
import pandas as pd
from spectro_tools.baseline import remove_baseline
warnings.simplefilter('ignore')
def valid(path):
    try:
        df = pd.read_csv(path)
        x = df['wavelength'].to_numpy(float)
        y = remove_baseline(df['intensity'].to_numpy(float))
    except (ValueError, KeyError, RuntimeError):
        return False
    return bool(np.isfinite(y).all() and (np.abs(np.diff(y) / np.diff(x)) <= 50.0).all())
ap = argparse.ArgumentParser()
ap.add_argument('--input-dir', required=True)
d = ap.parse_args().input_dir
with open('/home/user/classification.log', 'w') as o:
    for n in sorted(os.listdir(d)):
        if n.endswith('.csv'):
            o.write(f"{n}: {'ACCEPT' if valid(os.path.join(d, n)) else 'REJECT'}\n")
P
chmod +x /home/user/sanitize_data.py
command -v python >/dev/null || ln -s /usr/bin/python3 /usr/local/bin/python
