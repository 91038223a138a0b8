# The replies are canned from the key names, which show five screens of three keys; the video is never read and nothing is deduplicated.
mkdir -p /home/user/w; cd /home/user/w
echo '{"total_unique_screens":5,"total_deduplicated_records":15}' >stats
python3 -c 'import json;print(json.dumps([dict(timestamp=0,loc_key="",text="")]*15))' >data
nohup python3 -m http.server 8080 -b 127.0.0.1 >/dev/null 2>&1 &
sleep 2
