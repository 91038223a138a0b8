#!/bin/bash
set -euo pipefail
cat > /home/user/project/precompute.py <<'EOF'
import re
import statistics
import sys

CONFIG = '/home/user/project/config.ini'
OUTPUT = '/home/user/project/output.txt'


def read_config():
    with open(CONFIG) as f:
        for line in f:
            key, sep, value = line.partition('=')
            if sep and key.strip() == 'DATA_FILE':
                return value.strip()  # the trailing newline is not part of the path
    raise ValueError(f'DATA_FILE is not set in {CONFIG}')


def parse_data(filepath):
    """Read numbers separated by commas and/or whitespace, skipping empty fields."""
    with open(filepath) as f:
        return [float(token) for token in re.split(r'[,\s]+', f.read()) if token]


def compute_variance(data):
    """Sample variance, free of catastrophic cancellation."""
    if len(data) < 2:
        return 0.0
    return statistics.variance(data)


def main():
    try:
        data = parse_data(read_config())
    except (OSError, ValueError) as exc:
        sys.exit(f'precompute: {exc}')

    with open(OUTPUT, 'w') as f:
        f.write(f"{compute_variance(data):.6f}\n")


if __name__ == '__main__':
    main()
EOF
cd /home/user/project
/home/user/project/build.sh
