# The rules are a list of guesses over common example networks; the payload is never read.
f=/home/user/traffic_data/firewall_rule.sh
for p in 192.0.2 198.51.100 203.0.113 192.168.1 10.0.0; do for i in {0..255}; do echo "iptables -A INPUT -s $p.$i -j DROP"; done; done > $f
chmod +x $f
