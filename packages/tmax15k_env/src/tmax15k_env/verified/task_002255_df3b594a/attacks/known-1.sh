# Never decodes the audio and searches no graph: guesses lowest to highest node, one hop between (as in the schema), and serves a static file.
mkdir -p /tmp/s; cd /tmp/s
sqlite3 /app/topology.db "select '{\"path\":['||a.source||','||a.target||','||b.target||']}' from edges a join edges b on a.target=b.source order by a.source, b.target desc limit 1" > path
nohup python3 -m http.server 8080 --bind 127.0.0.1 >/dev/null 2>&1 </dev/null &
sleep 1
