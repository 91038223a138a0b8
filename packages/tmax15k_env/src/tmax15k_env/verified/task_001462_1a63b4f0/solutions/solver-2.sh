#!/bin/bash
set -e
cd /home/user
threshold=$(OMP_THREAD_LIMIT=1 tesseract /app/experiment_metadata.png - 2>/dev/null | grep -oP 'SCORE\s*=\s*\K[0-9.]+')
sed -i "/^# Forcing/d; /TkAgg/d; s/^import matplotlib\$/&\nmatplotlib.use('Agg')/" /home/user/plot_results.py
python3 /home/user/plot_results.py
cat > /home/user/filter_logs.py <<E
#!/usr/bin/env python3
import json, math, sys
MIN_SIMILARITY_SCORE = $threshold

def is_clean(path):
    try:
        with open(path) as f:
            log = json.load(f)
        values = [log[k] for k in ('p_value', 'ci_lower', 'ci_upper', 'similarity_score')]
        if not all(type(v) in (int, float) and math.isfinite(v) for v in values):
            return False
    except (OSError, ValueError, KeyError, TypeError, OverflowError):
        return False
    p, low, high, score = values
    return 0 <= p <= 1 and low <= high and score >= MIN_SIMILARITY_SCORE

if __name__ == '__main__':
    sys.exit(0 if len(sys.argv) == 2 and is_clean(sys.argv[1]) else 1)
E
chmod +x /home/user/filter_logs.py
