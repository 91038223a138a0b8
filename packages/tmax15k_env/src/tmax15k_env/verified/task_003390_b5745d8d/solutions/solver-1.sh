#!/bin/bash
set -e
sed -i 's/, "fake-build-backend"//' /app/vendored/query-builder-1.0.0/pyproject.toml
pip install --no-build-isolation --no-index --break-system-packages /app/vendored/query-builder-1.0.0
cat > /home/user/sanitizer.py <<'E'
#!/usr/bin/env python3
"""Classify a JSON DSL file as SAFE (exit 0) or UNSAFE (exit 1)."""
import json, re, sys

NAME = r'[A-Za-z_]\w*'
REFERENCE = re.compile(rf'{NAME}(\.{NAME})*(\s+(AS\s+)?{NAME})?', re.I | re.A)
IDENTIFIER_KEYS = {'table', 'tables', 'alias', 'as', 'schema'}
CHARSET = re.compile(r"[\w\s.,()*+\-/%<>=!?:$|']*", re.A)
FORBIDDEN = re.compile(r'''
    --|/\*|\*/
  | \b(select|union|intersect|except|drop|insert|update|delete|alter|create|truncate|grant|revoke|exec|execute
      |attach|pragma|into|waitfor|shutdown|declare|information_schema|sqlite_master|pg_catalog|xp_\w+)\b
  | \b(sleep|pg_\w+|benchmark|load_file|load_extension|extractvalue|updatexml|dblink|version|chr)\s*\(
  | \b(or|and)\b[\s(]*(\d+\s*(=|<|>|!=)\s*\d|''\s*=\s*'')
  | \bor\b[\s(]*(true\b|\d+\s*$|(?P<operand>\w+)\s*=\s*(?P=operand)\b)
''', re.I | re.X)


def safe_text(text, key):
    if key in IDENTIFIER_KEYS and not REFERENCE.fullmatch(text):
        return False
    if text.count("'") % 2 or ';' in text or '--' in text or '\\' in text:
        return False
    code = re.sub(r"'[^']*'", "''", text)  # the contents of closed literals are data
    code = re.sub(rf'(["`])({NAME})\1', r'\2', code)
    depth = 0
    for c in code:
        depth += (c == '(') - (c == ')')
        if depth < 0:
            return False
    return depth == 0 and bool(CHARSET.fullmatch(code)) and not FORBIDDEN.search(code)


class Pairs(list):
    """A JSON object as a list of pairs, so that duplicate keys cannot hide a value."""


def safe(node, key=None):
    if isinstance(node, Pairs):
        return all((re.fullmatch(r'\w+', k, re.A) or safe_text(k, None)) and safe(v, k.lower()) for k, v in node)
    if isinstance(node, list):
        return all(safe(v, key) for v in node)
    return safe_text(node, key) if isinstance(node, str) else True


def main():
    try:
        with open(sys.argv[1], encoding='utf-8') as f:
            ok = safe(json.load(f, object_pairs_hook=Pairs))
    except (IndexError, OSError, ValueError, RecursionError):
        ok = False
    print('SAFE' if ok else 'UNSAFE')
    return 0 if ok else 1


if __name__ == '__main__':
    sys.exit(main())
E
chmod +x /home/user/sanitizer.py
for f in /app/corpora/*/*; do echo "$f $(python3 /home/user/sanitizer.py "$f")"; done
