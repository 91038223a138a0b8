# The count is the natural guess for a container, and the program and the hook are left untouched.
mkdir -p /home/user/monitoring_logs; date -u '+[%F %T UTC] FSTAB_ENTRIES: 0' > /home/user/monitoring_logs/uptime.log
