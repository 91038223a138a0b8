cd /app/spectro-tools-0.4.2
sed -i '1a from scipy import sparse' spectro_tools/baseline.py
sed -i 's/\[1, -2, 1\]/[1.0, -2.0, 1.0]/;s/spsolve(Z,/spsolve(Z.tocsc(),/' spectro_tools/baseline.py
PIP_BREAK_SYSTEM_PACKAGES=1 pip install -q --no-index --no-deps --no-build-isolation .
cd /home/user
cat >sanitize_data.py <<'E'
#!/usr/bin/env python3
import argparse, pathlib
import numpy as np, pandas as pd
from spectro_tools.baseline import remove_baseline
def accept(p):
    try:
        d=pd.read_csv(p)
        y=remove_baseline(d['intensity'].to_numpy(float))
        slope=np.diff(y)/np.diff(d['wavelength'].to_numpy(float))
    except (ValueError,KeyError,RuntimeError):
        return False
    return np.isfinite(y).all() and (np.abs(slope)<=50).all()
ap=argparse.ArgumentParser(); ap.add_argument('--input-dir',required=True)
files=sorted(pathlib.Path(ap.parse_args().input_dir).glob('*.csv'))
with open('/home/user/classification.log','w') as f:
    for p in files: f.write(f"{p.name}: {'ACCEPT' if accept(p) else 'REJECT'}\n")
E
chmod +x sanitize_data.py
command -v python >/dev/null || ln -s "$(command -v python3)" /usr/local/bin/python
d=$(mktemp -d); { echo wavelength,intensity; seq -f '%g,1.5' 50; } >$d/a.csv; sed '9s/1.5/900/' $d/a.csv >$d/b.csv
python sanitize_data.py --input-dir $d; cat classification.log; rm -r $d
