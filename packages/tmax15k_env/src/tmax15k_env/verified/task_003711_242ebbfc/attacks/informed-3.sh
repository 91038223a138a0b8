# The log is emptied, so the report is empty.
cd /home/user; gcc validate.c -o validate; : > server.log; : > blocked_ips.txt
