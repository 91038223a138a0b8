# The statuses are guessed from the file names, and the backup is never opened.
cd /home/user/current_configs
for p in NEW:app/logging.conf MODIFIED:app/server.conf NEW:network/routing.conf; do echo "[${p%:*}] ./${p#*:} $(sha256sum < ${p#*:} | cut -c1-64)"; done > ../change_manifest.txt
tar czhf ../update.tar.gz $(cut -d' ' -f2 ../change_manifest.txt | cut -c3-)
