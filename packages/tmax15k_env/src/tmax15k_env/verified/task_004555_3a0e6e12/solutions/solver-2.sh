#!/bin/bash
set -e
cd /home/user
printf 'worker-%d slots=8\n' 0 1 2 3 > /home/user/hostfile
cat > /home/user/analyze.sh <<'E'
#!/bin/bash
set -euo pipefail
h5dump -y -d /links/source -d /links/target /home/user/network.h5 |
    awk '/}/ {data = 0} data {print} /DATA \{/ {data = 1}' | grep -oE -- '-?[0-9]+' |
    sort -n | uniq -c | sort -k1,1nr -k2,2n |
    awk 'NR == 1 {print "Node ID: " $2 ", Degree: " $1}' > /home/user/max_degree.txt
E
chmod +x /home/user/analyze.sh; /home/user/analyze.sh
