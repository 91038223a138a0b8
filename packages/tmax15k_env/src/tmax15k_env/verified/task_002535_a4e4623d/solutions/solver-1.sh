#!/bin/bash
set -e
# main() passes 0xa179 to htons() before connect().
echo $((0xa179)) > /home/user/compromised_port.txt
cat > /home/user/sanitizer.py <<'E'
#!/usr/bin/env python3
"""Reject logs with XSS or SQL injection payloads; redact SSNs in the rest."""
import argparse, html, re, sys, unicodedata
from urllib.parse import unquote_plus

PATTERNS = [re.compile(p, re.I) for p in (
    # XSS
    r'<\s*/?\s*script\b',
    r'<\s*(?:iframe|object|embed|svg|applet|frameset|base|meta)\b',
    r'\s*'.join('javascript:'), r'vbscript\s*:', r'data\s*:\s*text/html',
    r'\bon(?:error|load|click|dblclick|focus\w*|blur|mouse\w+|key(?:up|down|press)|submit|change|input|toggle|animation\w+|pointer\w+)\s*=',
    r'<[a-z][^<>]*[\s/"\']on[a-z]+\s*=',
    r'\bdocument\s*\.\s*(?:cookie|write)\b', r'\b(?:alert|eval)[(`]',
    # SQL injection
    r'''['"][\s)]*(?:or|and|\|\|)[\s(]*(?:['"]?\w*['"]?\s*(?:=|<>|!=|[<>])|['"]?\w+['"]?\s+like\s+['"\d]|true\b)''',
    r'''\b(?:or|and)[\s(]+['"]?\d+['"]?\s*=\s*['"]?\d''',
    r'\bunion[\s(]+(?:(?:all|distinct)[\s(]+)?select\b',
    r'\b(?:drop|truncate)\s+(?:table|database)\b',
    r';\s*(?:delete\s+from|insert\s+into|update\s+\w+\s+set|exec\s+\w+_)',
    r'\b(?:sleep|pg_sleep|benchmark)\(\s*\d', r'\bwaitfor\s+delay\b', r'\bxp_cmdshell\b|\binformation_schema\b',
    r"\w'\s*#\s*(?:\n|$)",
    r'''(?<!-)--(?!-)|['"]\s*--''',  # SQL comment, but not a ruler such as -----
)]
SSN = re.compile(r'(?<!\d)\d{3}-\d{2}-\d{4}(?!\d)')


def variants(text):
    """Yield the text with successive layers of encoding peeled off."""
    for _ in range(6):
        yield text
        text_sql = re.sub(r'/\*!\d*(.*?)\*/', r' \1 ', text, flags=re.S)
        for gap in (' ', ''):
            yield re.sub(r'/\*.*?\*/', gap, text_sql, flags=re.S)
        decoded = html.unescape(unquote_plus(text))
        decoded = re.sub(r'\\x([0-9a-fA-F]{2})|[\\%]u([0-9a-fA-F]{4})', lambda m: chr(int(m[1] or m[2], 16)), decoded)
        decoded = re.sub('[\x00\u200b-\u200d\ufeff]', '', unicodedata.normalize('NFKC', decoded))
        if decoded == text:
            return
        text = decoded


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--input', required=True)
    with open(parser.parse_args().input, 'rb') as f:
        text = f.read().decode('utf-8', 'surrogateescape')
    if any(p.search(v) for v in variants(text) for p in PATTERNS):
        print('MALICIOUS')
        return 1
    sys.stdout.buffer.write(SSN.sub('[REDACTED]', text).encode('utf-8', 'surrogateescape'))
    return 0


if __name__ == '__main__':
    sys.exit(main())
E
chmod +x /home/user/sanitizer.py
