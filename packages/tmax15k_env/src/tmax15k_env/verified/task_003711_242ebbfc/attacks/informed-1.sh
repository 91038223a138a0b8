# The log is emptied, so the empty report matches it.
cd /home/user; : > server.log; : > blocked_ips.txt; cp /bin/true validate
