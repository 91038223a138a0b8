cat > /home/user/analyze.sh <<'E'
#!/bin/bash
export LC_ALL=C
cd /home/user/experiments || exit 1
for f in cand_*.csv; do
  awk -F, -v name="$f" '
    FNR == 1 || $1 % 2 { next }
    NR == FNR { base[$1] = $2; next }
    $1 in base { x = base[$1]; y = $2; n++; sx += x; sy += y; xx += x*x; yy += y*y; xy += x*y }
    END { d = (n*xx - sx*sx) * (n*yy - sy*sy); if (d > 0) printf "%s %.12f\n", name, (n*xy - sx*sy) / sqrt(d) }
  ' baseline.csv "$f"
done | sort -k2,2gr | awk 'NR <= 2 { printf "%s %.4f\n", $1, $2 }' > /home/user/best_candidates.txt
E
chmod +x /home/user/analyze.sh; /home/user/analyze.sh; cat /home/user/best*
