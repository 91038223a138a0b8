cd /home/user
awk '{c[$1 " " substr($4,2,17)]++} END {for (k in c) if (c[k]==1337) {split(k,a," "); print a[1]}}' access.log | sort -u > anomaly_ip.txt
sed -n "s/.*undefined reference to .\([A-Za-z0-9_]*\).*/\1/p" build.log | sort -u > missing_symbol.txt
strings legacy_parser | sed -n 's/.*DEBUG_PWD=//p' > binary_secret.txt
cat *.txt
