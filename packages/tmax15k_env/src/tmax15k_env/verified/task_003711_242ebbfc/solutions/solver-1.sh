cd /home/user
gcc -o validate validate.c
while read -r _ _ _ ip _ _ token; do ./validate "$token" || echo "$ip"; done < server.log | sort -uV > blocked_ips.txt
cat blocked_ips.txt
