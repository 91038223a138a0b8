#!/bin/bash
set -e
cd /home/user/project
mkdir -p out logs; bash build.sh; cat logs/*
sqlite3 assets.db 'SELECT filename FROM assets WHERE active=1' | while IFS= read -r f; do [ -f "out/$f.out" ] || echo "$f"; done > /home/user/failing_assets.txt
cat > build_fixed.sh <<'E'
#!/bin/bash
cd /home/user/project || exit 1
mkdir -p out logs
rm -rf out/* logs/*

pids=()
while IFS= read -r f; do
    ./bin/asset_compiler "assets/$f" "out/$f.out" > "logs/worker_${#pids[@]}.log" 2>&1 &
    pids+=($!)
done < <(sqlite3 assets.db "SELECT filename FROM assets WHERE active=1;")

status=0
for pid in "${pids[@]}"; do
    wait "$pid" || status=1
done
exit $status
E
chmod +x build_fixed.sh; ./build_fixed.sh; ls out; cat ../failing_assets.txt
