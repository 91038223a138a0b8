#!/bin/bash
set -euo pipefail
cat > /home/user/recover.py <<'EOF'
#!/usr/bin/env python3
import glob
import json
import os
import struct
import sys
import time


def recover_config():
    for _ in range(50):
        for fd in glob.glob("/proc/[0-9]*/fd/*"):
            try:
                if os.readlink(fd) == "/home/user/config.json (deleted)":
                    with open(fd) as f:
                        return json.load(f)
            except OSError:
                continue
        time.sleep(0.1)
    sys.exit("no process holds the deleted config.json")


def udp_payload():
    with open("/home/user/traffic.pcap", "rb") as f:
        f.read(24)
        while header := f.read(16):
            ip = f.read(struct.unpack("<4I", header)[2])[14:]
            udp = ip[(ip[0] & 15) * 4:]
            _, dport, length = struct.unpack("!3H", udp[:6])
            if ip[9] == 17 and dport == 9999:
                return udp[8:length]
    sys.exit("no UDP packet to port 9999")


# Every second byte of the payload is NUL: it was sent as UTF-16LE.
report = {"recovered_config": recover_config(), "decoded_payload": udp_payload().decode("utf-16-le")}
with open("/home/user/resolution.json", "w") as f:
    json.dump(report, f, indent=2)
    f.write("\n")
EOF
python3 /home/user/recover.py
cat /home/user/resolution.json
