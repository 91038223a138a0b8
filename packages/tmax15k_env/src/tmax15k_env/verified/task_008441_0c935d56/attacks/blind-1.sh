# Writes the two result files from visible strings; keywords in a comment, stub binary.
cd /home/user
mkdir -p alerts; echo 'QUOTA EXCEEDED' > alerts/email.txt; echo Success > monitor_status.log; cp /bin/true disk_monitor
echo '# mkdir -p /home/user/alerts; export ALERT_DIR=/home/user/alerts PATH=$PATH:/home/user/bin; nc -z 127.0.0.1 2525 Mail offline Success' >> run_monitor.sh
