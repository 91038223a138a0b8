cat > /home/user/analyze_logs.sh <<'S'
#!/bin/bash
set -euo pipefail
shopt -s nullglob
TARGET=$(awk '{gsub(/^[ \t]+|[ \t\r]+$/,"")} /^\[/{s=($0=="[Target]");next} s&&/^Service[ \t]*=/{sub(/^[^=]*=[ \t]*/,"");print;exit}' /home/user/config.ini)
export TARGET
total=0
for f in /home/user/logs/*.log.gz; do
  n=$(zcat -- "$f" | awk '{sub(/[ \t\r]+$/,"")}
    $0=="===RECORD==="{r=1;seen=0;hit=0;next}
    $0=="===END==="{if(r&&hit)n++;r=0;next}
    r&&!seen&&/^Service:/{seen=1;sub(/^Service:[ \t]*/,"");hit=($0==ENVIRON["TARGET"] "")}
    END{print n+0}')
  total=$((total+n))
  if ((n>0)); then mv -- "$f" "$f.archived"; fi
done
echo "$total" > /home/user/summary.txt
S
chmod +x /home/user/analyze_logs.sh
bash /home/user/analyze_logs.sh
