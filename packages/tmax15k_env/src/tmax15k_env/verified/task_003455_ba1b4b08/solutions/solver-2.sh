#!/bin/bash
set -e
cd /home/user
cat > sanitize <<'E'
#!/usr/bin/env python3
import csv
import os
import re
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

HEADER = ["timestamp", "sensor_id", "measurement", "signature"]


def strtoll(s):
    m = re.match(r"\s*[+-]?[0-9]+", s)
    return max(-2**63, min(2**63 - 1, int(m.group()))) if m else 0


def signature(ts, sensor, value):
    """Same as /app/sig_check, including C's 64-bit wrap and signed remainder."""
    x = (strtoll(ts) + 7 * strtoll(sensor) + strtoll(value) + 2**63) % 2**64 - 2**63
    return x % 9999 if x >= 0 else -(-x % 9999)


def rolling(vals):
    return [sum(vals[max(0, i - 2):i + 1]) / min(i + 1, 3) for i in range(len(vals))]


def main():
    if len(sys.argv) != 3:
        sys.exit("usage: sanitize <input_csv> <output_csv>")
    src, dst = sys.argv[1:]
    rows, seen, sensors = [], set(), defaultdict(list)
    with open(src, newline="") as f:
        for row in csv.reader(f):
            try:
                ts, sensor, value, sig = row
                sig, number = int(sig), float(value)
            except ValueError:
                continue
            if sig == signature(ts, sensor, value) and sig not in seen:
                seen.add(sig)
                rows.append(row)
                sensors[sensor].append(number)
    with ProcessPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        avgs = dict(zip(sensors, pool.map(rolling, sensors.values(), chunksize=8)))
    if any(a > 500.0 for v in avgs.values() for a in v):
        if os.path.exists(dst):
            open(dst, "w").close()
        sys.exit("anomalous file")
    avgs = {k: iter(v) for k, v in avgs.items()}
    with open(dst, "w", newline="") as f:
        out = csv.writer(f, lineterminator="\n")
        out.writerow(HEADER + ["rolling_avg"])
        out.writerows(r + [f"{next(avgs[r[1]]):.2f}"] for r in rows)


if __name__ == "__main__":
    main()
E
chmod +x sanitize
set +e; for k in clean evil; do ./sanitize samples/sample_$k.csv /tmp/$k.csv; echo $k $?; done; head -5 /tmp/clean.csv
