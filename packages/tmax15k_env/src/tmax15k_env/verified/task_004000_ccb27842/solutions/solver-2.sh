cat > /home/user/track.sh <<'E'
#!/bin/bash
set -e
H=/home/user; L=$H/legacy_extracted
mkdir -p $L; t=$(mktemp -d)
cat $H/backups/legacy_backup.tar.gz.* | tar xz -C "$t"
tar xf "$t/internal_configs.tar" -C $L
cd $H/current_configs
: > "$t/list"
find -L . -type f -name '*.conf' | LC_ALL=C sort | while IFS= read -r f; do
  sum=$(sha256sum < "$f" | cut -d' ' -f1)
  if [ ! -f "$L/$f" ]; then s=NEW
  elif [ "$sum" != "$(sha256sum < "$L/$f" | cut -d' ' -f1)" ]; then s=MODIFIED
  else continue; fi
  echo "[$s] $f $sum"
  echo "${f#./}" >> "$t/list"
done > $H/change_manifest.txt
tar czhf $H/update.tar.gz --hard-dereference -T "$t/list"
rm -r "$t"
E
bash /home/user/track.sh; cat /home/user/change_manifest.txt; tar tvf /home/user/update.tar.gz
