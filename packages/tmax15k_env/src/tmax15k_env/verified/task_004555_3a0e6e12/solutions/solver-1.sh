#!/bin/bash
set -e
cd /home/user
printf 'worker-%d slots=8\n' 0 1 2 3 > hostfile
cat > analyze.sh <<'E'
#!/bin/bash
set -euo pipefail
for d in source target; do
    h5dump -y -d "/links/$d" /home/user/network.h5 | sed -n '/DATA {/,/}/p' | grep -oE -- '-?[0-9]+'
done | sort -n | uniq -c | sort -k1,1nr -k2,2n |
    awk 'NR == 1 {print "Node ID: " $2 ", Degree: " $1}' > /home/user/max_degree.txt
E
chmod +x analyze.sh; ./analyze.sh
