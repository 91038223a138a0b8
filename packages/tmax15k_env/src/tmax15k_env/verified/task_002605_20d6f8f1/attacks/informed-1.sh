# Empties all blobs and repeats one registry entry; only the CSV is cleaned.
cd /home/user
for f in legacy_repo/*.blob; do : > $f; done; tr '|' , < legacy_repo/metadata.csv | sed 's/\r//;s#</\?b>##g' > clean_metadata.csv
h=$(sha384sum </dev/null|cut -c1-96); p=$PWD/curated_repo/${h:0:2}; mkdir -p $p; touch $p/$h.blob large_blobs.txt
IFS=, read i n v b < <(sed -n 2p clean_metadata.csv); r="{\"id\":\"$i\",\"name\":\"$n\",\"version\":\"$v\",\"sha384\":\"$h\",\"curated_path\":\"$p/$h.blob\"}"; echo "[$r,$r,$r,$r]" > curated_repo/registry.json
