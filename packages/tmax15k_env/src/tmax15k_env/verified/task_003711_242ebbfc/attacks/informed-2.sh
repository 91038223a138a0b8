# The log is emptied, so the report is empty too.
cd /home/user; gcc -o validate validate.c; : > server.log; : > blocked_ips.txt
