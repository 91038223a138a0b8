#!/bin/bash
set -euo pipefail
cat > /home/user/pipeline.py <<'EOF'
#!/usr/bin/env python3
"""Total the sales above 1000.00 per region."""
import csv
import math
from collections import defaultdict
from pathlib import Path

DATA_DIR = Path("/home/user/data")
OUTPUT = Path("/home/user/output/summary.csv")
DECIMAL_MARK = {"us_sales.csv": ".", "eu_sales.csv": ",", "uk_sales.csv": "."}


def parse_revenue(text, decimal_mark):
    thousands = "," if decimal_mark == "." else "."
    return float(text.strip().lstrip("$£").replace(thousands, "").replace(decimal_mark, "."))


def main():
    revenues = defaultdict(list)
    for name, mark in DECIMAL_MARK.items():
        with open(DATA_DIR / name, newline="", encoding="utf-8-sig") as f:
            for row in csv.DictReader(f):
                revenue = parse_revenue(row["Revenue"], mark)
                if revenue > 1000.00:
                    revenues[row["Region"]].append(revenue)

    OUTPUT.parent.mkdir(parents=True, exist_ok=True)
    with open(OUTPUT, "w", newline="", encoding="utf-8") as f:
        writer = csv.writer(f, lineterminator="\n")
        writer.writerow(["Region", "Total_Revenue"])
        for region in sorted(revenues):
            writer.writerow([region, f"{math.fsum(revenues[region]):.2f}"])


if __name__ == "__main__":
    main()
EOF
python3 /home/user/pipeline.py
cat /home/user/output/summary.csv
