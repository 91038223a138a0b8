#!/bin/bash
set -e
cd /home/user
cat > /home/user/deterministic_integrate.sh <<'E'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
shopt -s nullglob
if [ $# -ne 1 ]; then echo "Usage: $0 FILE" >&2; exit 2; fi
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
split -l 1000 -- "$1" "$tmp/chunk_"
chunks=("$tmp"/chunk_*)
pids=()
for c in "${chunks[@]}"; do
    awk '{s+=exp(-$1*$1/2)} END {printf "%.15f\n", s}' "$c" > "$c.sum" &
    pids+=($!)
done
for p in "${pids[@]}"; do wait "$p"; done
# Reduce in alphabetical chunk order, whatever order the jobs finished in.
for c in "${chunks[@]}"; do cat "$c.sum"; done | awk '{s+=$1} END {printf "%.15f\n", s}'
E
chmod +x /home/user/deterministic_integrate.sh
t=$(mktemp)
for n in 1000 2000 3000 4000 5000; do
  head -n $n /home/user/samples.txt > "$t"
  echo "$n $(/home/user/deterministic_integrate.sh "$t")"
done > /home/user/convergence.log
rm "$t"; cat /home/user/convergence.log
