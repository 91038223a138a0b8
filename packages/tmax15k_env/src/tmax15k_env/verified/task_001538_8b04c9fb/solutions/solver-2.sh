cat >/home/user/process_docs.sh <<'E'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
exec 9>/tmp/docs_process.lock
flock -x 9
out=/home/user/docs_extracted
mkdir -p "$out"
tmp=$(mktemp); trap 'rm -f "$tmp"' EXIT
cat /home/user/docs_drop/docs_archive.tar.gz.part* > "$tmp"
tar -xzf "$tmp" -C "$out"
while :; do
  mapfile -d '' zips < <(find "$out" -type f -name '*.zip' -print0)
  ((${#zips[@]})) || break
  for z in "${zips[@]}"; do unzip -oq "$z" -d "$(dirname "$z")"; rm -f "$z"; done
done
cd "$out"
find . -type f -name '*.md' -printf '%P\0' | sort -z | xargs -0 -r sha256sum -- > /home/user/docs_manifest.txt
E
chmod +x /home/user/process_docs.sh; /home/user/process_docs.sh; cat /home/user/docs_manifest.txt
