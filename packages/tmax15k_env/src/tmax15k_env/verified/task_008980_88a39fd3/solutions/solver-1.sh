cd /home/user/data_migration
sed -i -e '/# BUG/d' -e 's/^# target_link/target_link/' c_src/CMakeLists.txt
(cd c_src/build && cmake .. && make) | tail -1
sed -i -E -e 's/^( *)print (.*)/\1print(\2)/' -e '/^ *# (Python 2|Useless)/d' -e 's/xrange/range/' dag_parser.py
cat > process_graph.sh <<'EOF'
#!/bin/bash
set -euo pipefail
[ $# -eq 1 ] || { echo "Usage: $0 <start.node>" >&2; exit 1; }
base=/home/user/data_migration
declare -A seen
accumulator=0

visit() {
    local file parsed value dep transformed
    local -a deps
    file=$(realpath -e "$1")
    [ -z "${seen[$file]:-}" ] || return 0
    seen[$file]=1
    parsed=$(python3 "$base/dag_parser.py" "$file")
    value=$(sed -n 's/^VALUE: //p' <<< "$parsed")
    IFS=, read -ra deps <<< "$(sed -n 's/^DEPS: //p' <<< "$parsed")"
    for dep in "${deps[@]}"; do
        [ "$dep" = NONE ] || visit "${file%/*}/$dep"
    done
    transformed=$("$base/c_src/build/calc_node" "$value")
    accumulator=$(( (accumulator * 3 + transformed) % 100000 ))
    echo "Processed: $(basename "$file" .node)" >> "$base/result.txt"
}

: > "$base/result.txt"
visit "$1"
echo "Final Accumulator: $accumulator" >> "$base/result.txt"
EOF
chmod +x process_graph.sh; ./process_graph.sh /home/user/data_migration/nodes/root.node; cat result.txt
