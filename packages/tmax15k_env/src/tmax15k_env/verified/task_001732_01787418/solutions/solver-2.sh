#!/bin/bash
set -e
cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
awk '$2 == "MAX_MEM" { d = $1 + 0; v[d] = $3; if (!n++) lo = hi = d; if (d < lo) lo = d; if (d > hi) hi = d }
END {
    for (d = lo; n && d <= hi; d++) {
        if (!(d in v)) v[d] = v[d-1]
        if (d < lo + 2) continue
        x = v[d] - (v[d] + v[d-1] + v[d-2]) / 3
        printf "%d %.2f\n", d, (x < 0 ? -x : x)
    }
}' /home/user/sys_config.log > /home/user/anomalies.txt
E
chmod +x analyze.sh; ./analyze.sh; cat anomalies.txt
