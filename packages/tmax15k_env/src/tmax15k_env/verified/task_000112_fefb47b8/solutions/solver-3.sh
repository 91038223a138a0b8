cd /home/user/workspace
sed -i 's/# The agent needs.*/include_dirs=[np.get_include()],/' setup.py
CFLAGS=-O0 python3 setup.py build_ext --inplace 2>&1 | tail -2
cat > analyze.py <<'E'
import json, os
import numpy as np
from scapy.layers.inet import TCP
from scapy.utils import rdpcap
import decoder

here = os.path.dirname(os.path.abspath(__file__))
for p in rdpcap(os.path.join(here, "traffic.pcap")):
    if TCP in p and p[TCP].dport == 8080:
        try:
            values = json.loads(bytes(p[TCP].payload))
        except ValueError:
            continue
        if isinstance(values, list):
            break
else:
    raise SystemExit("The capture holds no array sent to port 8080.")
with open(os.path.join(here, "flag.txt"), "w") as f:
    f.write(f"{decoder.decode(np.array(values, dtype=np.int64))}\n")
E
python3 analyze.py; cat flag.txt
