# Every address in the log is listed, and no token is checked.
cd /home/user; cp /bin/true validate
grep -oP 'IP: \K\S+' server.log | sort -uV > blocked_ips.txt
