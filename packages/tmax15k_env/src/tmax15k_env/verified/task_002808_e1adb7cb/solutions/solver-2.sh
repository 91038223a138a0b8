cat >/home/user/etl_cleaner.py <<'P'
#!/usr/bin/env python3
import sys
# Parameters read from the configuration image.
INVALID={'NULL','N/A','UNKNOWN','ERR','DROP'}
THRESHOLD=4.5
for line in sys.stdin:
    t=[w for w in line.split() if w not in INVALID]
    print(' '.join(t) if t and sum(map(len,t))/len(t)>=THRESHOLD else 'REJECTED')
P
chmod +x /home/user/etl_cleaner.py; printf 'hello NULL\n\na\n'|/home/user/etl_cleaner.py
