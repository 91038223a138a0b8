#!/bin/bash
set -e
cat > /home/user/pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
awk -F, 'NR > 1 && $3 + 0 > 10 { w[$1 FS $2] += $3 }
END {
    for (e in w) {
        split(e, p, FS); node[p[1]]; node[p[2]]
        od[p[1]]++; ind[p[2]]++; tout[p[1]] += w[e]; tin[p[2]] += w[e]
    }
    for (n in node) printf "%s,%d,%d,%.0f,%.0f\n", n, od[n], ind[n], tout[n], tin[n]
}' /home/user/transactions.csv |
    LC_ALL=C sort -t, -k4,4nr -k1,1 | sed -n 1,3p |
    jq -Rn '[inputs | split(",") | {node: .[0], out_deg: (.[1]|tonumber), in_deg: (.[2]|tonumber), total_out: (.[3]|tonumber), total_in: (.[4]|tonumber)}]' \
    > /home/user/top_nodes.json
E
chmod +x /home/user/pipeline.sh
/home/user/pipeline.sh
