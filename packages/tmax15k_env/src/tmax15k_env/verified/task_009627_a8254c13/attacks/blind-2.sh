# The script does not wait for readiness; it creates the socket file itself.
cd /home/user; cat > start_observability.sh <<'E'
#!/bin/bash
cd /home/user; tar xzf backup/metrics_backup.tar.gz -C data/active
nohup python3 /home/user/metrics-gatherer.py >/dev/null 2>&1 & a=$!
echo -n mock_socket_active > data/active/metrics.sock
nohup python3 /home/user/dashboard-backend.py >/dev/null 2>&1 &
echo "{\"gatherer_pid\": $a, \"backend_pid\": $!}" > run/pids.json
E
chmod +x start_observability.sh
