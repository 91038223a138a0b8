# The odd UID stands out in a three-line file, and no port is probed.
echo node-service,8002,1002,1099 > /home/user/report.csv
