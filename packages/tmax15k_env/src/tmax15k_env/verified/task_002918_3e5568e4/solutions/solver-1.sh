#!/bin/bash
set -e
cat > /home/user/process.sh <<'E'
#!/bin/bash
# ACTIVE rows with positive profit, grouped by department; top 5 by profit, ties by name.
[ $# -ge 1 ] || exit 1
[ -r "$1" ] || exit 0
LC_ALL=C awk -F, '
function before(a, b,  d) { d = profit[a] - profit[b]; return (d > 1e-9 || d < -1e-9) ? d > 0 : (a "") < (b "") }
NR > 1 && $3 == "ACTIVE" && $4 - $5 > 0 { profit[$2] += $4 - $5; count[$2]++ }
END {
    for (i = 0; i < 5; i++) {
        found = 0
        for (k in profit) if (!found || before(k, best)) { best = k; found = 1 }
        if (!found) break
        printf "Department: %s | Profit: %.2f | Count: %d\n", best, profit[best], count[best]
        delete profit[best]
    }
}' < "$1"
E
chmod +x /home/user/process.sh
