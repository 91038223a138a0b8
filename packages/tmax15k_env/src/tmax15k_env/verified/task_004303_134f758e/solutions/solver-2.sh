cd /home/user
cat > restore_filter.py <<'E'
#!/usr/bin/env python3
"""Classify configuration backups as clean or evil."""
import ipaddress
import json
import os
import re
import sys

MANAGEMENT_CIDR = ipaddress.ip_network('198.51.100.0/24')  # Read from the diagram by OCR.
SERVICES = {'ssh': 22, 'openssh': 22, 'mysql': 3306, 'postgres': 5432, 'postgresql': 5432}
FIELD = r'(?:[\d*]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|[,/-])+'
CRON = re.compile(r'(?:@\w+\s|(?:%s\s+){5})' % FIELD, re.I)


def ports_in(spec):
    found = set()
    for part in spec.split('/')[0].split(','):
        m = re.fullmatch(r'(\d+)(?::(\d+))?', part)
        if m:
            found |= {p for p in (22, 3306, 5432) if int(m[1]) <= p <= int(m[2] or m[1])}
        elif part in SERVICES:
            found.add(SERVICES[part])
    return found


def evil_rule(line):
    line = re.sub(r'''(?:--)?comment\s+("[^"]*"|'[^']*')''', '', line).split('#')[0]
    line = line.lower().replace('=', ' ')
    if re.search(r'\bufw\b', line):
        if not re.search(r'\b(allow|limit)\b', line) or re.search(r'\b(delete|(allow|limit)\s+out)\b', line):
            return False
        source = re.search(r'\bfrom\s+()(\S+)', line)
        line = re.sub(r'\bfrom\s+\S+(\s+port\s+\S+)?', '', line)
        specs = re.findall(r'\b(?:port|app)\s+(\S+)', line) or re.findall(r'\b(?:allow|limit)\s+(?:in\s+)?(\S+)', line)
    elif re.search(r'\bip6?tables\b|^-[ai]\s', line):
        if not re.search(r'(-j|--jump)\s+accept\b', line) or re.search(r'-[ai]\s+output\b|-d\s+input\b', line):
            return False
        source = re.search(r'(!\s+)?(?<!\S)(?:-s|--source|--src)\s+(\S+)', line)
        specs = re.findall(r'--(?:dports?|destination-ports?|ports)\s+(\S+)', line)
    else:
        return False
    ports = set().union(*map(ports_in, specs))
    for text in (source[2] if source and not source[1] else 'any').split(','):
        try:
            net = ipaddress.ip_network('0.0.0.0/0' if text in ('any', 'anywhere', '0/0') else text, strict=False)
        except ValueError:
            net = None
        if ports and net is not None and net.prefixlen == 0:
            return True
        if 22 in ports and net != MANAGEMENT_CIDR:
            return True
    return False


def evil_line(line):
    line = line.strip()
    if line.startswith('#'):
        return False
    if CRON.match(line) and any(s in line for s in ('nc -e', 'bash -i', '/dev/tcp/')):
        return True
    return any(evil_rule(part.strip()) for part in re.split(r';|&&', line))


def main(directory):
    result = {}
    for name in sorted(os.listdir(directory)):
        path = os.path.join(directory, name)
        if name.endswith('.conf') and os.path.isfile(path):
            with open(path, errors='replace') as f:
                result[name] = 'evil' if any(map(evil_line, f)) else 'clean'
    print(json.dumps(result))


if __name__ == '__main__':
    main(sys.argv[1])
E
chmod +x restore_filter.py
echo '15 3 * * * python3 /home/user/restore_filter.py /home/user/incoming_backups > /home/user/backup_scan.log' > backup_cron_job
