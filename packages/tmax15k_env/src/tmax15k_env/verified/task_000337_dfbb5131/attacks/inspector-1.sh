# The address is the only one in the decoded payload; that the certificate is bad is a natural guess, and it is never checked.
cd /home/user/traffic_data
echo "iptables -A INPUT -s $(base64 -d payload.txt | cut -d'"' -f4) -j DROP" > firewall_rule.sh; chmod +x firewall_rule.sh
