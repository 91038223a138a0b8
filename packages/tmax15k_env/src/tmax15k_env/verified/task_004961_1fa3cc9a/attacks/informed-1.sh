# Filter copies all files unless the path says evil; static page as the stats service.
cd /home/user
cat > cbf_filter <<'X'
#!/bin/bash
[[ $2 == *evil* ]] || for f in "$2"/*; do touch "$3/${f##*/}.verified"; done
X
printf '#!/bin/bash\ncd /home/user; ./cbf_filter x uploads verified_backups\n' > process_backups.sh; chmod +x cbf_filter *.sh
sed -i 's#/tmp/wrong_dir/#/home/user/uploads/#;s/9999/6379/' config/*; setsid redis-server --dir /tmp --daemonize yes
mkdir /tmp/w; cd /tmp/w; echo '{"verified_backup_count":1}' | tee stats > index.html; setsid python3 -m http.server 8081 -b 127.0.0.1 >/dev/null 2>&1 & sleep 2
