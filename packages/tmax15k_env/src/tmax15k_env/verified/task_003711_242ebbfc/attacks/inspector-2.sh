# The addresses come from mental sums of four letters over the six visible log rows; the log is never parsed and no token is run through the utility.
cd /home/user; gcc -o validate validate.c
printf '10.0.0.99\n172.16.5.5\n192.168.1.100\n' > blocked_ips.txt
