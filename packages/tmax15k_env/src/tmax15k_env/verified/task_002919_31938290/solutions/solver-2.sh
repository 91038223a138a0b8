cd /home/user
cat > new_config_gen <<'E'
#!/usr/bin/env python3
import re
import sys

# The address takes as many characters as it can, up to 63, as scanf does.
ADDRESS = rb'\s*(\S{63}|\S{1,62}(?!\S))\s*'
ALLOW = re.compile(rb'ALLOW' + ADDRESS + rb'([-+]?\d+)-\s*([-+]?\d+)')
BLOCK = re.compile(rb'BLOCK' + ADDRESS + rb'([-+]?\d+)')


def c_int(text):
    return (max(-2**63, min(2**63 - 1, int(text))) + 2**31) % 2**32 - 2**31


if len(sys.argv) != 2:
    sys.exit(1)
try:
    source = open(sys.argv[1], 'rb')
except OSError:
    sys.exit(1)
write = sys.stdout.buffer.write
while line := source.readline(255):
    if m := ALLOW.match(line):
        write(b'iptables -A INPUT -s %s -p tcp --match multiport --dports %d:%d -j ACCEPT\n' % (m[1], c_int(m[2]), c_int(m[3])))
    elif m := BLOCK.match(line):
        write(b'iptables -A INPUT -s %s -p tcp --dport %d -j DROP\n' % (m[1], c_int(m[2])))
E
chmod +x new_config_gen
printf '# c\n\nALLOW 1.2.3.4 080-90 x\nBLOCK 10.0.0.1 22\r\n BLOCK 1.1.1.1 2\nALLOW 1.1.1.1 5\nBLOCK 1.1.1.1\nBLOCK a 5-6' > /tmp/sample.txt
diff <(/app/legacy_config_gen /tmp/sample.txt) <(./new_config_gen /tmp/sample.txt) && echo same
