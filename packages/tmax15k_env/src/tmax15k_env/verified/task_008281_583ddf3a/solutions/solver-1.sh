cd /home/user
cat > capacity_setup.sh <<'E'
#!/bin/bash
printf '/home/user/capacity_logs/usage.log {\n    weekly\n    rotate 4\n    compress\n    missingok\n}\n' > /home/user/logrotate.conf
echo 'metrics-server:/var/log/metrics /home/user/capacity_logs nfs ro,nosuid,nodev 0 0' >> /home/user/fstab_entry.txt
echo 'ssh -f -N -L 9090:internal-api.local:80 jump@gateway.corp.com' > /home/user/tunnel_cmd.txt
E
chmod +x capacity_setup.sh; ./capacity_setup.sh; cat *.txt *.conf
