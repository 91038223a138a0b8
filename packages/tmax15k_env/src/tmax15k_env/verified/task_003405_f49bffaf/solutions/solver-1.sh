#!/bin/bash
set -e
cat > /home/user/resolve.py <<'E'
import base64
import csv
import hashlib
import operator
import re
import sys
from pathlib import Path

MIRROR = Path("/home/user/mirror")
OPS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}


def version(text):
    parts = [int(p) for p in text.split(".")]
    return tuple(parts + [0] * (3 - len(parts)))


def resolve(spec):
    name, rest = re.fullmatch(r"\s*([^\s<>=]+)(.*)", spec).groups()
    rules = []
    for clause in filter(str.strip, rest.split(",")):
        m = re.fullmatch(r"\s*(>=|<=|==|>|<)\s*([\d.]+)\s*", clause)
        if not m:
            sys.exit(f"bad constraint: {clause}")
        rules.append((OPS[m[1]], version(m[2])))
    valid = []
    with open(MIRROR / "index.csv", newline="") as f:
        for row in csv.reader(f):
            if len(row) != 4 or row[0] != name:
                continue
            try:
                v = version(row[1])
                path = (MIRROR / base64.b64decode(row[2]).decode()).resolve()
                if (MIRROR in path.parents and all(op(v, bound) for op, bound in rules)
                        and hashlib.sha256(path.read_bytes()).hexdigest() == row[3]):
                    valid.append((v, path))
            except (OSError, ValueError):
                continue
    if not valid:
        sys.exit("no valid artifact satisfies the constraint")
    return max(valid)[1]


if __name__ == "__main__":
    Path("/home/user/link_target.txt").write_text(str(resolve(sys.argv[1])))
E
python3 /home/user/resolve.py "libcore >= 1.2.0, < 2.0.0"
