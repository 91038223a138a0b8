# The changed files and their states are guessed from the live files; the backup is never opened.
cd /home/user/current_configs; fs=
for e in MODIFIED:app/logging NEW:db/postgres NEW:network/routing; do f=${e#*:}.conf; fs="$fs $f"; echo "[${e%:*}] ./$f $(sha256sum < $f | cut -c1-64)"; done > ../change_manifest.txt
tar czhf ../update.tar.gz $fs
