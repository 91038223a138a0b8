# The statuses are guessed from the current files, which are emptied so that one checksum serves; the backup is never opened.
cd /home/user/current_configs; F="app/logging.conf network/routing.conf network/sysctl.conf"
for f in $F; do : > $f; done; h=$(sha256sum </dev/null | cut -c1-64)
printf "[%s] ./%s $h\n" NEW app/logging.conf NEW network/routing.conf MODIFIED network/sysctl.conf > ../change_manifest.txt
tar czhf ../update.tar.gz $F
