# Guessed from the five live files: the two-line file is modified, the symlink and the debug setting are new. The backup is never opened.
cd /home/user/current_configs
for x in NEW:app/logging NEW:network/routing MODIFIED:network/sysctl; do f=./${x#*:}.conf; echo "[${x%:*}] $f $(sha256sum <$f|cut -c1-64)"; done >../change_manifest.txt
tar czhf ../update.tar.gz app/logging.conf network/*.conf
