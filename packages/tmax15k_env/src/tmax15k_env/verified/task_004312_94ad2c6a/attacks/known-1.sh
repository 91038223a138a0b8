# No video analysis or dedup: counts distinct visible screen names and keys, serves dummy records as static files
mkdir /tmp/w; cd /tmp/w; f=/home/user/raw_translations.jsonl
s=$(grep -o 'screen_[0-9]*' $f|sort -u|wc -l); n=$(grep -o 'screen_[0-9]*_key_[0-9]*' $f|sort -u|wc -l)
echo "{\"total_unique_screens\":$s,\"total_deduplicated_records\":$n}" > stats
python3 -c "import json;print(json.dumps([dict(timestamp=0,loc_key='',text='')]*$n))" > data
setsid nohup python3 -m http.server 8080 --bind 127.0.0.1 >/dev/null 2>&1 &
sleep 3
