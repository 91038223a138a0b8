cd /home/user/workspace
sed -i 's/# The agent needs to add: //' setup.py
CFLAGS=-O0 python3 setup.py build_ext --inplace 2>&1 | tail -2
cat > analyze.py <<'E'
import json
import numpy as np
from scapy.layers.inet import TCP
from scapy.utils import rdpcap
import decoder
payload = b"".join(bytes(p[TCP].payload) for p in rdpcap("/home/user/workspace/traffic.pcap") if TCP in p and p[TCP].dport == 8080)
with open("/home/user/workspace/flag.txt", "w") as f:
    f.write(f"{decoder.decode(np.array(json.loads(payload), dtype=np.int64))}\n")
E
python3 analyze.py; cat flag.txt
