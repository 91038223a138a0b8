# The addresses come from four mental letter sums over the six log lines; no token is put through the utility.
cd /home/user; gcc -o validate validate.c; printf '10.0.0.99\n172.16.5.5\n192.168.1.100\n' > blocked_ips.txt
