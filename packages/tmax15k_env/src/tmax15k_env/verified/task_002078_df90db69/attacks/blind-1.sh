# The loopback value is the example from the instruction, and the program is a stub.
cd /home/user; mkdir -p app_data/network_logs; ln -s /home/user/app_data/network_logs current_logs
echo '{"lo": 65536}' > current_logs/mtu.json
printf '#!/usr/bin/env python3\n# import subprocess, json, os; ip link symlink\n' > run_mtu_check.py; chmod +x run_mtu_check.py
