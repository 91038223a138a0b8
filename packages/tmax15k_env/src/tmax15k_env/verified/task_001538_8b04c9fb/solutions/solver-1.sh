#!/bin/bash
set -e
cat > /home/user/process_docs.sh <<'EOF'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
DEST=/home/user/docs_extracted
MANIFEST=/home/user/docs_manifest.txt

exec 9>/tmp/docs_process.lock
flock -x 9

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cat /home/user/docs_drop/docs_archive.tar.gz.part* > "$work/docs_archive.tar.gz"
mkdir -p "$DEST"
tar -xzf "$work/docs_archive.tar.gz" -C "$DEST"

# Repeat until none is left, since zips may contain further zips.
while :; do
    mapfile -d '' zips < <(find "$DEST" -type f -name '*.zip' -print0)
    [ ${#zips[@]} -gt 0 ] || break
    for z in "${zips[@]}"; do
        mv "$z" "$work/current.zip"
        unzip -oq "$work/current.zip" -d "$(dirname "$z")"
        rm -f "$work/current.zip"
    done
done

cd "$DEST"
find . -type f -name '*.md' -printf '%P\0' | sort -z | xargs -0 -r sha256sum -- > "$MANIFEST.tmp"
mv "$MANIFEST.tmp" "$MANIFEST"
EOF
chmod +x /home/user/process_docs.sh
/home/user/process_docs.sh
