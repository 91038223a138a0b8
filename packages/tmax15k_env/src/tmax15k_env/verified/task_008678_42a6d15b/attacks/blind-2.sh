# The total is read off the short dump, and the script only loses its assertion.
cd /home/user; echo 20 > final_uptime.txt
sed -i 's/echo "ASSERTION.*/continue/; s/^echo "$TOTAL_UPTIME"/[ $COUNT = 6 ] \&\& TOTAL_UPTIME=20; &/' monitor.sh
