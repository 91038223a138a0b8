cd /home/user
cat > restore_filter.py <<'E'
import json
import re
import sys
from pathlib import Path

# The subnet was read from arch_diagram.png with tesseract.
MANAGEMENT_CIDR = "198.51.100.0/24"
CRON = re.compile(r"@\w+\s|[\d*][\d*/,-]*\s+([\w*/,-]+\s+){4}")
SERVICES = {"ssh": "22", "openssh": "22", "mysql": "3306", "postgresql": "5432"}


def is_evil(line):
    if line.startswith("#"):
        return False
    if CRON.match(line) and any(s in line for s in ("nc -e", "bash -i", "/dev/tcp/")):
        return True
    if re.search(r"(-j|--jump)\s+ACCEPT", line) and not re.search(r"\bOUTPUT\b", line):
        source = re.search(r"\s(?:-s|--source|--src)\s+(\S+)", line)
        ports = re.search(r"--(?:dports?|destination-ports?)\s+(\S+)", line)
    elif re.search(r"\bufw\b.*\b(allow|limit)\b(?!\s+out\b)", line):
        source = re.search(r"\bfrom\s+(\S+)", line)
        ports = re.search(r".*\bport\s+([\w,:]+)", line) or re.search(r"(?:allow|limit)\s+(?:in\s+)?([\w,:]+)", line)
    else:
        return False
    source = source[1] if source and source[1] != "any" else "0.0.0.0/0"
    spans = [SERVICES.get(p.lower(), p).split(":") for p in ports[1].split(",")] if ports else []

    def opens(port):
        return any(all(map(str.isdigit, s)) and int(s[0]) <= port <= int(s[-1]) for s in spans)

    return (opens(22) and source != MANAGEMENT_CIDR) or (source == "0.0.0.0/0" and (opens(3306) or opens(5432)))


print(json.dumps({p.name: "evil" if any(is_evil(l.strip()) for l in p.read_text(errors="replace").splitlines()) else "clean"
                  for p in sorted(Path(sys.argv[1]).glob("*.conf"))}))
E
echo '15 3 * * * python3 /home/user/restore_filter.py /home/user/incoming_backups > /home/user/backup_scan.log' > backup_cron_job
