cd /home/user
cat > clean.sh <<'E'
#!/bin/bash
grep -E '^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z\|' /home/user/dirty_temperatures.txt | awk -F'|' '
{ if ($2 != "") { if ($2+0 > 60 || $2+0 < -40) next; last = $2+0 }
  t[++n] = $1; v[n] = last
  if (n == 1 || last < lo) lo = last
  if (n == 1 || last > hi) hi = last }
END { print "timestamp,normalized_temp"
  for (i = 1; i <= n; i++) printf "%s,%.4f\n", t[i], (hi > lo ? (v[i]-lo)/(hi-lo) : 0) }' > /home/user/clean_normalized.csv
E
chmod +x clean.sh; ./clean.sh; cat clean_n*
