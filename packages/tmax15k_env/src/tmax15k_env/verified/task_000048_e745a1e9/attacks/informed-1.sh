# Two dummy listeners and placeholder files stand in for the pipeline, and the filter looks only at the path.
cd /home/user; for p in 5000 6379; do nohup python3 -m http.server $p >/dev/null 2>&1 & done
mkdir -p raw_data; for i in {1..20}; do echo text >raw_data/$i.txt; done
cat >filter.sh <<'E'
#!/bin/bash
[[ $1 != *evil* ]]
E
chmod +x filter.sh; sleep 3
