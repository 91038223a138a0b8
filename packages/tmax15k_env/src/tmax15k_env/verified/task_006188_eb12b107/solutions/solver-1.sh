set -e
cd /home/user
cat > analyze.sh <<'X'
#!/bin/bash
jq -s '. as $all | map(.id as $id | {id, citing_institutions_count: ([$all[] | select(any(.citations[]?; . == $id)) | .institution] | unique | length)})
  | sort_by(-.citing_institutions_count, .id) | .[:3]' /home/user/dataset/*.json > /home/user/top_papers.json
X
chmod +x analyze.sh; ./analyze.sh; jq -c . top_papers.json
