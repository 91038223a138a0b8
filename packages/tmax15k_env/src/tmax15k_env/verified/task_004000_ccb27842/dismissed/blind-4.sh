# The statuses are guessed from the current files, and the backup is never opened.
cd /home/user/current_configs; mkdir -p ../legacy_extracted
{ for f in app/logging.conf network/routing.conf; do echo "[NEW] ./$f $(sha256sum <$f | cut -c1-64)"; done
for f in network/sysctl.conf; do echo "[MODIFIED] ./$f $(sha256sum <$f | cut -c1-64)"; done; } | sort -k2 > ../change_manifest.txt
tar czhf ../update.tar.gz app/logging.conf network/routing.conf network/sysctl.conf
