#!/bin/bash
set -e
cat > /home/user/config_gate.py <<'E'
#!/usr/bin/env python3
"""Exit 0 if a .cfg meets the legacy rules and the ActionCmd allow-list, else 1."""
import re
import sys

NODE = re.compile(rb"(prod|dev|staging)-[a-z]{2,4}-[0-9]{2}")
SAFE_CMD = re.compile(rb"[A-Za-z0-9 _./-]*")


def atoi(text):
    """Leading integer, as the legacy checker reads it."""
    m = re.match(rb"[+-]?[0-9]+", text)
    return int(m[0]) if m else 0


def valid(path):
    cfg = {}
    with open(path, "rb") as f:
        for line in f:
            if not line.strip():
                continue
            key, colon, value = (part.strip() for part in line.partition(b":"))
            if not colon or (key == b"ActionCmd" and not SAFE_CMD.fullmatch(value)):
                return False
            cfg[key] = value
    return (b"ActionCmd" in cfg and 10 <= atoi(cfg[b"Timeout"]) <= 120
            and 1 <= atoi(cfg[b"MaxRetries"]) <= 3 and NODE.fullmatch(cfg[b"NodeName"]))


if __name__ == "__main__":
    try:
        sys.exit(0 if valid(sys.argv[1]) else 1)
    except (OSError, LookupError, ValueError):
        sys.exit(1)
E
chmod +x /home/user/config_gate.py
