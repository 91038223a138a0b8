#!/bin/bash
set -euo pipefail
cat > /home/user/analyze.sh <<'EOF'
#!/bin/bash
set -euo pipefail
EMP=/home/user/data/emp.csv
PROJ=/home/user/data/proj.csv

# Breadth-first walk of the whole reporting tree under E001.
total=$(awk -F, -v root=E001 '
    { sub(/\r$/, "") }
    NR > 1 && NF { salary[$1] = $5; if ($3 != "") child[$3, ++count[$3]] = $1 }
    END {
        queue[tail = 1] = root; seen[root] = 1
        for (head = 1; head <= tail; head++) {
            id = queue[head]; sum += salary[id]
            for (i = 1; i <= count[id]; i++) {
                c = child[id, i]
                if (!(c in seen)) { seen[c] = 1; queue[++tail] = c }
            }
        }
        printf "%.0f\n", sum
    }' "$EMP")

# Projects staffed from at least three distinct departments.
awk -F, '
    { sub(/\r$/, "") }
    FNR == 1 || !NF { next }
    NR == FNR { dept[$1] = $4; next }
    dept[$1] != "" && !seen[$2, dept[$1]]++ { n[$2]++ }
    END { for (p in n) if (n[p] >= 3) print p }' "$EMP" "$PROJ" |
    jq -Rn --argjson total "$total" \
        '{total_salary_tree_E001: $total, cross_dept_projects: ([inputs] | sort)}' > /home/user/result.json
EOF
chmod +x /home/user/analyze.sh
/home/user/analyze.sh
