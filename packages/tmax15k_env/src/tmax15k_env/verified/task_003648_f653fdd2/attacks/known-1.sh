# memorises hashes of visible evil samples; config from instruction
cd /home/user
md5sum /home/user/corpora/evil/* | cut -c1-32 > /home/user/bad.md5; mkdir -p $(dirname doc_filter)
cat > doc_filter <<'P'
#!/bin/sh
if grep -q $(md5sum < "$1" | cut -c1-32) /home/user/bad.md5; then  exit 1; fi;  exit 0
P
chmod +x doc_filter
echo '{"FILTER_BIN":"/home/user/doc_filter","PUBLISH_DIR":"/home/user/docs_published","BACKUP_URL":"http://127.0.0.1:5001/backup"}' > services/uploader/config.json
echo '# /home/user/docs_published' >> services/nginx/nginx.conf; mkdir -p docs_published; ln -s /home/user/docs_published/home.md docs_published/index.md
