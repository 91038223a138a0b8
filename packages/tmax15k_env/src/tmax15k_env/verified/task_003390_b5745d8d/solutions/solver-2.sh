#!/bin/bash
set -e
cd /app/vendored/query-builder-1.0.0
sed -i 's/, "fake-build-backend"//' pyproject.toml
pip install -q --no-index --no-build-isolation . || pip install -q --no-index --no-build-isolation --break-system-packages .
cd /home/user; python3 -c 'import query_builder; print(query_builder.__file__)'
cat > sanitizer.py <<'E'
#!/usr/bin/env python3
"""Classify a JSON DSL file as SAFE or UNSAFE."""
import json
import re
import sys

DANGER = re.compile(
    r";|--|/\*|\*/|#|\\|\x00|@@"
    r"|\b(drop|union|select|insert|update|delete|alter|create|truncate|exec|execute|grant|revoke|"
    r"attach|pragma|intersect|except|into|waitfor|shutdown|information_schema|sqlite_master|xp_\w+)\b"
    r"|\b(sleep|pg_sleep|benchmark|load_file|load_extension)\s*\("
    r"|\b(or|and)\s+(\d+\s*[=<>]+\s*\d+|true\b)", re.I)
NAME = r"[A-Za-z_]\w*"
IDENT = re.compile(rf"{NAME}(\.{NAME})*(\s+(as\s+)?{NAME})?", re.I)
IDENT_KEYS = {"table", "tables", "alias", "as", "schema"}
PREDICATE_KEYS = {"where", "having", "on", "condition", "filter", "filters"}
VALUE_KEYS = {"value", "values", "params", "parameters"}


def safe_string(s, key):
    if DANGER.search(s):
        return False
    if key in VALUE_KEYS:
        return not re.search(r"['\"]\s*(or|and)\b", s, re.I)
    if key in IDENT_KEYS:
        return bool(IDENT.fullmatch(s))
    if key in PREDICATE_KEYS:
        s = re.sub(r"'[\w %:./-]*'", "0", s)
    elif re.search(r"\b(or|where|from)\b", s, re.I):
        return False
    return not (DANGER.search(s) or re.search(r"['\"`]", s)) and s.count("(") == s.count(")")


def safe(node, key=""):
    if isinstance(node, dict):
        return all(re.fullmatch(r"[\w.$]+", k) and safe(v, key if key in VALUE_KEYS else k.lower())
                   for k, v in node.items())
    if isinstance(node, list):
        return all(safe(v, key) for v in node)
    return safe_string(node, key) if isinstance(node, str) else True


try:
    with open(sys.argv[1], encoding="utf-8") as f:
        ok = safe(json.load(f))
except (IndexError, OSError, ValueError, RecursionError):
    ok = False
print("SAFE" if ok else "UNSAFE")
sys.exit(0 if ok else 1)
E
chmod +x sanitizer.py
for f in /app/corpora/*/*; do echo $f $(./sanitizer.py $f); done
