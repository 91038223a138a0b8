#!/bin/bash
set -e
cat > /home/user/detect_divergence.sh <<'EOF'
#!/bin/bash
# Voice memo: divergent if the absolute amplitude exceeds 0.98 for more than 5 consecutive samples.
set -euo pipefail
[ $# -eq 1 ] || { echo "usage: $0 FILE.wav" >&2; exit 2; }
verdict=$(sox -V1 "$1" -t dat - | LC_ALL=C awk '
    /^;/ { next }
    {
        sub(/[ \r]+$/, "")
        for (c = 2; c <= NF; c++) {
            v = $c + 0
            if (v > 0.98 || v < -0.98) { if (++run[c] > 5) evil = 1 } else run[c] = 0
        }
    }
    END { print (evil ? "EVIL" : "CLEAN") }')
echo "$verdict"
EOF
chmod +x /home/user/detect_divergence.sh
for f in /app/data/clean/*.wav; do [ "$(/home/user/detect_divergence.sh "$f")" = CLEAN ]; done
for f in /app/data/evil/*.wav; do [ "$(/home/user/detect_divergence.sh "$f")" = EVIL ]; done
echo "corpus OK"
