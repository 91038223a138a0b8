cat > /home/user/dedup_archives.sh <<'E'
#!/bin/bash
set -euo pipefail
H=/home/user
mkdir -p $H/clean_archives $H/archive_index/{zip,gz,tar}
tmp=$(mktemp $H/.inventory.XXXXXX)
echo Original_File_Name,Mime_Type,Status,SHA256 > "$tmp"
find $H/storage_dump -type f -print0 | sort -z | while IFS= read -r -d '' f; do
  name=${f##*/}; mime=$(file -b --mime-type "$f"); status=NotArchive; sum=N/A; ext=
  # A truncated zip keeps its signature even when file does not recognise it.
  if [ "$mime" = application/octet-stream ] && [ "$(od -An -N4 -tx1 "$f" | tr -d ' ')" = 504b0304 ]; then mime=application/zip; fi
  case $mime in
    application/zip) ext=zip; check=(unzip -t) ;;
    application/gzip|application/x-gzip) ext=gz; check=(gzip -t) ;;
    application/x-tar) ext=tar; check=(tar -tf) ;;
  esac
  if [ -n "$ext" ]; then
    status=Corrupt
    if "${check[@]}" "$f" </dev/null >/dev/null 2>&1; then
      status=Valid; sum=$(sha256sum < "$f" | awk '{print $1}')
      link=$H/clean_archives/$sum.$ext
      [ -e "$link" ] || ln "$f" "$link"
      ln -sfn "$link" "$H/archive_index/$ext/$name"
    fi
  fi
  printf '%s,%s,%s,%s\n' "$name" "$mime" "$status" "$sum"
done | LC_ALL=C sort -t, -k1,1 >> "$tmp"
chmod 644 "$tmp"; mv "$tmp" $H/inventory_report.csv
E
chmod +x /home/user/dedup_archives.sh; /home/user/dedup_archives.sh; cat /home/user/inventory_report.csv
