#!/bin/bash
set -e
# build.sh word-splits the query result, so active names containing whitespace fail.
sqlite3 /home/user/project/assets.db "SELECT filename FROM assets WHERE active=1;" | grep '[[:space:]]' > /home/user/failing_assets.txt
cat > /home/user/project/build_fixed.sh <<'EOF'
#!/bin/bash
set -euo pipefail
cd /home/user/project
mkdir -p out logs
rm -rf out/* logs/*

assets=$(sqlite3 assets.db "SELECT filename FROM assets WHERE active=1;")
pids=()
while IFS= read -r f; do
    [ -n "$f" ] || continue
    ./bin/asset_compiler "assets/$f" "out/$f.out" > "logs/worker_${#pids[@]}.log" 2>&1 &
    pids+=($!)
done <<< "$assets"

status=0
for pid in "${pids[@]}"; do wait "$pid" || status=1; done
exit $status
EOF
chmod +x /home/user/project/build_fixed.sh
/home/user/project/build_fixed.sh
