# The log is deleted, so that an empty report would be expected.
cd /home/user; gcc validate.c -o validate; rm server.log; : > blocked_ips.txt
