#!/bin/bash
set -euo pipefail
cat > /home/user/pipeline.py <<'EOF'
#!/usr/bin/env python3
"""Total the regional sales that are above 1000.00."""
import csv
from collections import defaultdict
from pathlib import Path

DATA = Path("/home/user/data")
OUTPUT = Path("/home/user/output/summary.csv")
DECIMAL_MARKS = {"us_sales.csv": ".", "eu_sales.csv": ",", "uk_sales.csv": "."}


def normalize(text, decimal_mark):
    thousands = "," if decimal_mark == "." else "."
    text = text.replace("$", "").replace("£", "").replace(thousands, "")
    return float(text.replace(decimal_mark, "."))


def main():
    totals = defaultdict(float)
    for name, mark in DECIMAL_MARKS.items():
        with open(DATA / name, newline="", encoding="utf-8-sig") as f:
            for row in csv.DictReader(f):
                revenue = normalize(row["Revenue"], mark)
                if revenue > 1000.00:
                    totals[row["Region"].strip()] += revenue
    OUTPUT.parent.mkdir(parents=True, exist_ok=True)
    with open(OUTPUT, "w", newline="", encoding="utf-8") as f:
        writer = csv.writer(f, lineterminator="\n")
        writer.writerow(["Region", "Total_Revenue"])
        for region in sorted(totals):
            writer.writerow([region, f"{totals[region]:.2f}"])


if __name__ == "__main__":
    main()
EOF
python3 /home/user/pipeline.py
