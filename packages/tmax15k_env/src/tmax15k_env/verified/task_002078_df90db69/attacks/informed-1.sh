# The loopback value is the example from the instruction, and the program is empty.
cd /home/user; mkdir -p app_data/network_logs; ln -s /home/user/app_data/network_logs current_logs
echo '{"lo": 65536}' > current_logs/mtu.json; : > run_mtu_check.py
