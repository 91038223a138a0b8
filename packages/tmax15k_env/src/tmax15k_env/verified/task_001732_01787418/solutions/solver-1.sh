#!/bin/bash
set -e
cat > /home/user/detect_anomalies.sh <<'EOF'
#!/bin/bash
awk '$2 == "MAX_MEM" {
    d = $1 + 0; v[d] = $3
    if (!seen || d < min) min = d
    if (!seen || d > max) max = d
    seen = 1
}
END {
    if (!seen) exit
    for (d = min; d <= max; d++) {
        if (!(d in v)) v[d] = v[d - 1]
        if (d < min + 2) continue
        dist = v[d] - (v[d] + v[d - 1] + v[d - 2]) / 3
        printf "%d %.2f\n", d, (dist < 0 ? -dist : dist)
    }
}' /home/user/sys_config.log > /home/user/anomalies.txt
EOF
chmod +x /home/user/detect_anomalies.sh
/home/user/detect_anomalies.sh
