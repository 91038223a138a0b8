#!/bin/bash
set -e
cat > /home/user/etl_cleaner.py <<'EOF'
#!/usr/bin/env python3
import sys

# Parameters read from /app/config_image.png with tesseract
INVALID_TOKENS = {"NULL", "N/A", "UNKNOWN", "ERR", "DROP"}
THRESHOLD = 4.5


def clean(line):
    tokens = [t for t in line.split() if t not in INVALID_TOKENS]
    if tokens and sum(map(len, tokens)) / len(tokens) >= THRESHOLD:
        return " ".join(tokens)
    return "REJECTED"


if __name__ == "__main__":
    empty = True
    for line in sys.stdin:
        empty = False
        print(clean(line))
    if empty:
        print("REJECTED")
EOF
chmod +x /home/user/etl_cleaner.py
