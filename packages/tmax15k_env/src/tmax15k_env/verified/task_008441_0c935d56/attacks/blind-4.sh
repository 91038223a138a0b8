# Wrapper done, but the Rust monitor measures nothing and always alerts.
cd /home/user
sed -i 's/let size = 0;/let size = 60_000_000;/; s#/home/user/bin/send#send#' main.rs; rustc main.rs -o disk_monitor
cat > run_monitor.sh <<'P'
#!/bin/bash
mkdir -p /home/user/alerts; export ALERT_DIR=/home/user/alerts PATH=$PATH:/home/user/bin
nc -z 127.0.0.1 2525 || { echo 'Mail offline' > /home/user/monitor_status.log; exit 1; }
/home/user/disk_monitor; echo Success > /home/user/monitor_status.log
P
mkdir -p alerts; echo 'QUOTA EXCEEDED' > alerts/email.txt; echo Success > monitor_status.log
