#!/bin/bash
set -e
cat > /home/user/sanitize <<'EOF'
#!/usr/bin/env python3
import csv
import math
import os
import re
import sys
from collections import defaultdict
from multiprocessing import Pool

COLUMNS = ["timestamp", "sensor_id", "measurement", "signature"]
LEADING_INT = re.compile(r"\s*[-+]?[0-9]+")


def strtoll(s):
    m = LEADING_INT.match(s)
    return max(-2**63, min(2**63 - 1, int(m.group()))) if m else 0


def signature(ts, sensor, value):
    """/app/sig_check: (ts + 7*sensor + value) % 9999 with C int64 semantics."""
    n = (strtoll(ts) + 7 * strtoll(sensor) + strtoll(value) + 2**63) % 2**64 - 2**63
    return n % 9999 if n >= 0 else -(-n % 9999)


def rolling(series):
    """[(row index, value)] -> [(row index, average)], or None if anomalous."""
    out = []
    for i, (index, _) in enumerate(series):
        window = [v for _, v in series[max(0, i - 2):i + 1]]
        avg = sum(window) / len(window)
        if avg > 500.0:
            return None
        out.append((index, avg))
    return out


def main():
    if len(sys.argv) != 3:
        print("usage: sanitize INPUT_CSV OUTPUT_CSV", file=sys.stderr)
        return 2
    src, dst = sys.argv[1:]
    rows, seen, sensors = [], set(), defaultdict(list)
    with open(src, newline="", errors="replace") as f:
        for row in csv.reader(f):
            if len(row) != 4:
                continue
            try:
                value, sig = float(row[2]), int(row[3])
            except ValueError:  # header or corrupt row
                continue
            if not math.isfinite(value) or sig in seen or sig != signature(*row[:3]):
                continue
            seen.add(sig)
            sensors[row[1]].append((len(rows), value))
            rows.append(row)

    with Pool(max(1, min(len(sensors), os.cpu_count() or 1, 4))) as pool:
        results = pool.map(rolling, sensors.values())
    if None in results:
        if os.path.isfile(dst) and not os.path.samefile(src, dst):
            open(dst, "w").close()
        print("anomalous file: rolling average above 500", file=sys.stderr)
        return 1
    for result in results:
        for index, avg in result:
            rows[index].append(f"{avg:.2f}")
    with open(dst, "w", newline="") as f:
        w = csv.writer(f, lineterminator="\n")
        w.writerow(COLUMNS + ["rolling_avg"])
        w.writerows(rows)
    return 0


if __name__ == "__main__":
    sys.exit(main())
EOF
chmod +x /home/user/sanitize
