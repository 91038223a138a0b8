cd /home/user; gcc -o validate validate.c
while read -r _ _ _ ip _ _ tok; do ./validate "$tok" || echo "$ip"; done < server.log | sort -uV > blocked_ips.txt; cat blocked_ips.txt
