cd /home/user
cat > clean.sh <<'E'
#!/bin/bash
grep -E '^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z\|' /home/user/dirty_temperatures.txt | awk -F'|' '
{ if ($2 ~ /^[ \r]*$/) v=last; else { v=$2+0; if (v>60 || v<-40) next; last=v }
  t[++n]=$1; x[n]=v; if(n==1||v<lo)lo=v; if(n==1||v>hi)hi=v }
END { print "timestamp,normalized_temp"; for(i=1;i<=n;i++) printf "%s,%.4f\n",t[i],(hi>lo?(x[i]-lo)/(hi-lo):0) }' > /home/user/clean_normalized.csv
E
chmod +x clean.sh; ./clean.sh; cat clean_normalized.csv
