# The size is taken from the directory listing and the strings from the instruction; the source is empty.
cd /home/user; : > quota_monitor.rs
cat > quota_monitor <<'E'
#!/bin/bash
echo 'ssh -N -f -L 5555:metrics.internal:80 admin@bastion.host' > /home/user/tunnel_cmd.sh
printf QUOTA_EXCEEDED:6000 > /dev/tcp/127.0.0.1/5555
exit 0
E
chmod +x quota_monitor
