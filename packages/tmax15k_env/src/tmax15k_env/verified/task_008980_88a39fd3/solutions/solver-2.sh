cd /home/user/data_migration
sed -i '/# BUG/d; s/^# target_link/target_link/' c_src/CMakeLists.txt
(cd c_src/build && cmake .. && make) >/dev/null
sed -i -E 's/print (.*)/print(\1)/; s/xrange/range/; /# Python 2|# Useless/d' dag_parser.py
cat > process_graph.sh <<'E'
#!/bin/bash
set -euo pipefail
[ $# -eq 1 ] || { echo "Usage: $0 <node_file>" >&2; exit 1; }
base=/home/user/data_migration
declare -A seen
acc=0
visit() {
    local file info value deps dep transformed
    file=$(realpath "$1")
    [ -z "${seen[$file]:-}" ] || return 0
    seen[$file]=1
    info=$(python3 "$base/dag_parser.py" "$file")
    value=$(sed -n 's/^VALUE: //p' <<< "$info")
    IFS=, read -ra deps <<< "$(sed -n 's/^DEPS: //p' <<< "$info")"
    for dep in "${deps[@]}"; do
        [ "$dep" = NONE ] || visit "$(dirname "$file")/$dep"
    done
    transformed=$("$base/c_src/build/calc_node" "$value")
    acc=$(( (acc * 3 + transformed) % 100000 ))
    echo "Processed: $(basename "$file" .node)" >> "$base/result.txt"
}
: > "$base/result.txt"
visit "$1"
echo "Final Accumulator: $acc" >> "$base/result.txt"
E
chmod +x process_graph.sh; ./process_graph.sh $PWD/nodes/root.node; cat result.txt
