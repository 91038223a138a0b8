cd /home/user
cat > capacity_setup.sh <<'E'
#!/bin/bash
set -e
cat > /home/user/logrotate.conf <<'CONF'
/home/user/capacity_logs/usage.log {
    weekly
    rotate 4
    compress
    missingok
}
CONF
echo 'metrics-server:/var/log/metrics /home/user/capacity_logs nfs ro,nosuid,nodev 0 0' >> /home/user/fstab_entry.txt
echo 'ssh -f -N -L 9090:internal-api.local:80 jump@gateway.corp.com' > /home/user/tunnel_cmd.txt
E
chmod +x capacity_setup.sh; ./capacity_setup.sh; cat *.txt
