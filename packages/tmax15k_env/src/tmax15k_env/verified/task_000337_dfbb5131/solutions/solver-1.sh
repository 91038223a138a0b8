cd /home/user/traffic_data
cat > analyze.py <<'E'
import base64, ipaddress, json, os, subprocess

os.chdir("/home/user/traffic_data")
ip = ipaddress.ip_address(json.loads(base64.b64decode(open("payload.txt").read()))["source_ip"])
if subprocess.run(["openssl", "verify", "-CAfile", "rootCA.crt", "client.crt"], capture_output=True).returncode:
    with open("firewall_rule.sh", "w") as f:
        f.write(f"#!/bin/bash\niptables -A INPUT -s {ip} -j DROP\n")
    os.chmod("firewall_rule.sh", 0o755)
E
python3 analyze.py; cat firewall_rule.sh
