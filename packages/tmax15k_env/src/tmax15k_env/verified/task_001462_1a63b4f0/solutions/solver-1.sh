#!/bin/bash
set -e
cd /home/user
thr=$(tesseract /app/experiment_metadata.png - 2>/dev/null | grep -oP 'SCORE=\K[0-9.]+')
sed -i "s/matplotlib.use('TkAgg') */matplotlib.use('Agg')/; s/^# Forcing an interactive.*/# Non-interactive backend for headless CI/" plot_results.py
python3 plot_results.py
cat > filter_logs.py <<E
#!/usr/bin/env python3
"""Exit 0 for a clean experiment log, 1 for a corrupted or failing one."""
import json
import math
import sys

MIN_SIMILARITY_SCORE = $thr


def is_clean(path):
    with open(path) as f:
        log = json.load(f)
    vals = [log[k] for k in ("p_value", "ci_lower", "ci_upper", "similarity_score")]
    if any(type(v) not in (int, float) or math.isnan(v) for v in vals):
        return False
    p, lo, hi, sim = vals
    return 0.0 <= p <= 1.0 and lo <= hi and sim >= MIN_SIMILARITY_SCORE


if __name__ == "__main__":
    try:
        ok = is_clean(sys.argv[1])
    except (OSError, ValueError, LookupError, TypeError) as e:
        print(f"invalid log: {e}", file=sys.stderr)
        ok = False
    sys.exit(0 if ok else 1)
E
chmod +x filter_logs.py
