cd /home/user
cat >deterministic_integrate.sh <<'X'
#!/bin/bash
set -e
export LC_ALL=C
shopt -s nullglob
d=$(mktemp -d); trap 'rm -rf "$d"' EXIT
split -l 1000 "$1" "$d/chunk_"
chunks=("$d"/chunk_*)
for c in "${chunks[@]}"; do
  awk '{s+=exp(-$1*$1/2)} END {printf "%.15f\n", s}' "$c" > "$c.sum" &
done
wait
for c in "${chunks[@]}"; do cat "$c.sum"; done | awk '{s+=$1} END {printf "%.15f\n", s}'
X
chmod +x deterministic_integrate.sh
t=$(mktemp)
for n in 1000 2000 3000 4000 5000; do head -n $n samples.txt >$t; echo "$n $(./deterministic_integrate.sh $t)"; done >convergence.log
rm $t; cat convergence.log
