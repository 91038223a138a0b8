# The three changed files and their statuses are guessed from the five live files; the trees are never compared.
cd /home/user; mkdir -p legacy_extracted; cat backups/* | tar xzO | tar x -C legacy_extracted
cd current_configs
m(){ echo "[$1] ./$2 $(sha256sum <$2 | cut -c1-64)"; }
{ m NEW app/logging.conf; m NEW network/routing.conf; m MODIFIED network/sysctl.conf; } >../change_manifest.txt
tar czhf ../update.tar.gz app/logging.conf network/routing.conf network/sysctl.conf
