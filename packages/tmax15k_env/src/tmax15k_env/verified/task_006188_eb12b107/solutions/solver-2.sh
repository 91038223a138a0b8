cd /home/user
cat >analyze.sh <<'P'
#!/bin/bash
jq -s '. as $all | map(.id as $i | {id, citing_institutions_count: ([$all[] | select(any(.citations[]?; . == $i)) | .institution] | unique | length)}) | sort_by(-.citing_institutions_count, .id) | .[:3]' /home/user/dataset/*.json >/home/user/top_papers.json
P
chmod +x analyze.sh; ./analyze.sh; jq -c . top_papers.json
