#!/bin/bash
set -e
cd /home/user
cat > /home/user/pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
awk -F, '
    NR > 1 && $3 + 0 > 10 {
        node[$1]; node[$2]
        if (!edge[$1, $2]++) { outdeg[$1]++; indeg[$2]++ }
        sent[$1] += $3; received[$2] += $3
    }
    END { for (n in node) printf "%s,%d,%d,%.0f,%.0f\n", n, outdeg[n], indeg[n], sent[n], received[n] }
' /home/user/transactions.csv | LC_ALL=C sort -t, -k4,4nr -k1,1 | sed -n 1,3p |
jq -Rn '[inputs | split(",") | {node: .[0], out_deg: (.[1] | tonumber), in_deg: (.[2] | tonumber),
         total_out: (.[3] | tonumber), total_in: (.[4] | tonumber)}]' > /home/user/top_nodes.json
E
chmod +x /home/user/pipeline.sh; /home/user/pipeline.sh
