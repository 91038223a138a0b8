cat > /home/user/new_config_gen <<'E'
#!/usr/bin/env python3
import re, sys
if len(sys.argv) != 2:
    sys.exit(1)
try:
    source = open(sys.argv[1], errors='replace')
except OSError:
    sys.exit(1)
for line in source:
    if m := re.match(r'ALLOW\s*(\S+)\s+([+-]?\d+)-\s*([+-]?\d+)', line):
        print(f'iptables -A INPUT -s {m[1]} -p tcp --match multiport --dports {int(m[2])}:{int(m[3])} -j ACCEPT')
    elif m := re.match(r'BLOCK\s*(\S+)\s+([+-]?\d+)', line):
        print(f'iptables -A INPUT -s {m[1]} -p tcp --dport {int(m[2])} -j DROP')
E
chmod +x /home/user/new_config_gen
