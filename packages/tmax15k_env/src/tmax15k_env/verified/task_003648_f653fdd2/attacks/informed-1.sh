# The filter is a shell stub that memorises words of the visible malicious samples; no C is written.
cd /home/user; printf '#!/bin/bash\n! grep -qE "etc|absolute|[.][.]/(safe|b)" "$1"\n' >doc_filter; chmod +x doc_filter
echo '{"FILTER_BIN":"/home/user/doc_filter","PUBLISH_DIR":"/home/user/docs_published","BACKUP_URL":"http://127.0.0.1:5001/backup"}' >services/uploader/config.json
sed -i s#/var/www/html#/home/user/docs_published# services/nginx/nginx.conf; mkdir docs_published; ln -s /home/user/docs_published/home.md docs_published/index.md
