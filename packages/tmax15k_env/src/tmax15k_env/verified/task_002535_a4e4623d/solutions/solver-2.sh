cd /home/user
# The disassembly passes 0xa179 to htons before connect.
echo $((0xa179)) > compromised_port.txt
cat >sanitizer.py <<'E'
#!/usr/bin/env python3
import argparse, html, re, sys, unicodedata
from urllib.parse import unquote_plus
RULES=[r'<\s*/?\s*(script|iframe|object|embed|svg|applet)\b', r'<(img|meta|link|base|style|form|body)[\s/][^>]*=',
 r'(java|vb)script\s*:', r'data\s*:\s*text/html', r'<[a-z][^>]*[\s/"\']on[a-z]+\s*=',
 r'\bon(error|load|click|dblclick|focus\w*|blur|mouse\w+|key\w+|submit|change|toggle|input|animation\w+|pointer\w+)\s*=',
 r'\bunion[\s(]+((all|distinct)[\s(]+)?select\b',
 r'''['"][\s)]*(or|and|\|\|)[\s(]*(['"]?\w*['"]?\s*(=|<|>|like\b)|true\b)''', r'\b(or|and)\s+\d+\s*=\s*\d+',
 r'(?<!-)--(?![-a-z])', r'''['"][\s);]*--''', r"'\)*#", r'\b(drop|truncate)\s+(table|database)\b',
 r';\s*(delete\s+from|insert\s+into|update\s+\w+\s+set|exec\s)', r'\b(pg_sleep|sleep|benchmark)\s*\(\s*\d', r'waitfor\s+delay|xp_cmdshell']
def malicious(t):
    forms={t}
    for _ in range(5):
        t=re.sub(r'\\x([0-9a-fA-F]{2})|[\\%]u([0-9a-fA-F]{4})',lambda m:chr(int(m[1] or m[2],16)),t)
        t=unicodedata.normalize('NFKC',html.unescape(unquote_plus(t))).replace('\0','')
        forms.add(t)
    forms|={re.sub(r'(?s)/\*.*?\*/',r,t) for r in ('',' ')}
    forms|={re.sub(r'[\t\r\n\u200b]','',t),re.sub(r'/\*!\d*|\*/',' ',t)}
    return any(re.search(r,f,re.I) for f in forms for r in RULES)
p=argparse.ArgumentParser(); p.add_argument('--input',required=True)
with open(p.parse_args().input,encoding='utf-8',errors='replace',newline='') as f: text=f.read()
if malicious(text):
    print('MALICIOUS'); sys.exit(1)
sys.stdout.write(re.sub(r'(?<!\d)\d{3}-\d{2}-\d{4}(?!\d)','[REDACTED]',text))
E
for s in 'a 123-45-6789' "x' oR 1=1" '%3Cscript%3E'; do echo "$s" >/tmp/s.txt; python3 sanitizer.py --input /tmp/s.txt; done; rm /tmp/s.txt
