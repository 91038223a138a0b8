cd /home/user
cat > analyze.sh <<'E'
#!/bin/bash
cd /home/user/experiments || exit 1
for f in cand_*.csv; do
  awk -F, -v f="$f" 'FNR==1 || $1%2 {next} NR==FNR {b[$1]=$2+0; next}
  $1 in b {x=b[$1]; y=$2+0; n++; sx+=x; sy+=y; xx+=x*x; yy+=y*y; xy+=x*y}
  END {d=(n*xx-sx*sx)*(n*yy-sy*sy); if (d>0) printf "%s %.12f\n", f, (n*xy-sx*sy)/sqrt(d)}' baseline.csv "$f"
done | sort -k2,2gr | awk 'NR<=2 {printf "%s %.4f\n", $1, $2}' > /home/user/best_candidates.txt
E
chmod +x analyze.sh; ./analyze.sh; cat best*
