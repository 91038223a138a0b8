#!/bin/bash
set -euo pipefail
cat > /home/user/analyze.sh <<'EOF'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
DATA=/home/user/data

# Breadth-first walk of the reporting tree under E001
total=$(awk -F, -v root=E001 '
    { sub(/\r$/, "") }
    NR > 1 && NF { salary[$1] = $5; child[$3, ++kids[$3]] = $1 }
    END {
        queue[tail = 1] = root; seen[root] = 1
        for (head = 1; head <= tail; head++) {
            e = queue[head]; sum += salary[e]
            for (i = 1; i <= kids[e]; i++)
                if (!seen[child[e, i]]++) queue[++tail] = child[e, i]
        }
        printf "%.0f\n", sum
    }' "$DATA/emp.csv")

# Projects that span at least three distinct departments
awk -F, '
    { sub(/\r$/, "") }
    FNR == 1 || !NF { next }
    NR == FNR { dept[$1] = $4; next }
    ($1 in dept) && !seen[$2, dept[$1]]++ { n[$2]++ }
    END { for (p in n) if (n[p] >= 3) print p }' "$DATA/emp.csv" "$DATA/proj.csv" |
jq -Rn --argjson total "$total" \
    '{total_salary_tree_E001: $total, cross_dept_projects: ([inputs] | sort)}' > /home/user/result.json
EOF
chmod +x /home/user/analyze.sh
/home/user/analyze.sh
cat /home/user/result.json
