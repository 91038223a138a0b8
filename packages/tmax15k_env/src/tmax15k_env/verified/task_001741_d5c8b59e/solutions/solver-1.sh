#!/bin/bash
set -e
cd /app/spectro-tools-0.4.2
sed -i 's/^import numpy as np/&\nfrom scipy import sparse/; s/\[1, -2, 1\]/[1.0, -2.0, 1.0]/; s/Z = W + D/Z = (W + D).tocsc()/' spectro_tools/baseline.py
PIP_BREAK_SYSTEM_PACKAGES=1 pip install -q --no-index --no-build-isolation --no-deps .
cat > /home/user/sanitize_data.py <<'E'
#!/usr/bin/env python3
import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from spectro_tools.baseline import remove_baseline

MAX_DERIVATIVE = 50.0


def acceptable(path):
    try:
        df = pd.read_csv(path, skipinitialspace=True)
        x, y = df["wavelength"].to_numpy(float), df["intensity"].to_numpy(float)
        with np.errstate(all="ignore"):
            corrected = remove_baseline(y)
            derivative = np.diff(corrected) / np.diff(x)
    except (OSError, KeyError, ValueError, RuntimeError):
        return False
    return np.isfinite(corrected).all() and (np.abs(derivative) <= MAX_DERIVATIVE).all()


if __name__ == "__main__":
    ap = argparse.ArgumentParser()
    ap.add_argument("--input-dir", required=True, type=Path)
    files = sorted(ap.parse_args().input_dir.glob("*.csv"))
    with open("/home/user/classification.log", "w") as log:
        for p in files:
            log.write(f"{p.name}: {'ACCEPT' if acceptable(p) else 'REJECT'}\n")
E
chmod +x /home/user/sanitize_data.py
