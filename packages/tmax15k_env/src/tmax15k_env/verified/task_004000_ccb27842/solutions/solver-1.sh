cd /home/user
mkdir -p legacy_extracted
cat backups/legacy_backup.tar.gz.* | tar xz -C legacy_extracted
tar xf legacy_extracted/internal_configs.tar -C legacy_extracted
cd current_configs
find -L . -type f -name '*.conf' | LC_ALL=C sort | while IFS= read -r f; do
  n=$(sha256sum < "$f" | cut -c1-64); o="../legacy_extracted/$f"
  if [ ! -f "$o" ]; then echo "[NEW] $f $n"
  elif [ "$n" != "$(sha256sum < "$o" | cut -c1-64)" ]; then echo "[MODIFIED] $f $n"; fi
done > ../change_manifest.txt
sed -E 's/^[^ ]+ \.\/(.*) [^ ]+$/\1/' ../change_manifest.txt | tar czhf ../update.tar.gz -T -
cat ../change_manifest.txt; tar tvf ../update.tar.gz
