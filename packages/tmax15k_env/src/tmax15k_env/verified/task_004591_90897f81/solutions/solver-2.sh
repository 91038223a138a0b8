cd /home/user
cat > dedup_archives.sh <<'E'
#!/bin/bash
set -euo pipefail
base=/home/user
mkdir -p "$base/clean_archives" "$base"/archive_index/{zip,gz,tar}
tmp=$(mktemp "$base/.report.XXXXXX")
trap 'rm -f "$tmp"' EXIT
echo 'Original_File_Name,Mime_Type,Status,SHA256' > "$tmp"
find "$base/storage_dump" -type f -print0 | sort -z | while IFS= read -r -d '' f; do
    name=${f##*/} status=NotArchive sum=N/A ext=
    mime=$(file -b --mime-type "$f")
    # The file utility misses a truncated zip, although its header identifies it.
    if [ "$mime" = application/octet-stream ] && [ "$(od -An -N4 -tx1 "$f")" = " 50 4b 03 04" ]; then mime=application/zip; fi
    case $mime in
        application/zip) ext=zip; check=(unzip -t) ;;
        application/gzip) ext=gz; check=(gzip -t) ;;
        application/x-tar) ext=tar; check=(tar -tf) ;;
    esac
    if [ -n "$ext" ]; then
        status=Corrupt
        if "${check[@]}" "$f" </dev/null >/dev/null 2>&1; then
            status=Valid
            sum=$(sha256sum < "$f" | cut -c1-64)
            link=$base/clean_archives/$sum.$ext
            [ -e "$link" ] || ln "$f" "$link"
            ln -sfn "$link" "$base/archive_index/$ext/$name"
        fi
    fi
    printf '%s,%s,%s,%s\n' "$name" "$mime" "$status" "$sum"
done | LC_ALL=C sort -t, -k1,1 >> "$tmp"
chmod 644 "$tmp"
mv "$tmp" "$base/inventory_report.csv"
E
chmod +x dedup_archives.sh; ./dedup_archives.sh; cat inventory_report.csv
