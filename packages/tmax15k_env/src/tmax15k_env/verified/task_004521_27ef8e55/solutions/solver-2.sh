cat >/home/user/detect_divergence.sh <<'E'
#!/bin/bash
# The memo calls a file divergent when |amplitude| > 0.98 for more than five samples in a row.
[ $# -eq 1 ] && [ -r "$1" ] || { echo "usage: $0 FILE.wav" >&2; exit 2; }
sox -V0 "$1" -t dat - | tr -d '\r' | awk '
/^;/ { next }
{ for (c = 2; c <= NF; c++) { v = $c + 0; if (v > 0.98 || v < -0.98) { if (++run[c] > 5) bad = 1 } else run[c] = 0 } }
END { print (bad ? "EVIL" : "CLEAN") }'
E
chmod +x /home/user/detect_divergence.sh
for d in clean evil; do for f in /app/data/$d/*.wav; do echo $d $(/home/user/detect_divergence.sh "$f"); done; done | sort | uniq -c
