# IMPOSSIBLE: /app/docs_config.png is missing, so the OLD_TERM=NEW_TERM map is unknown; the archive is recovered and repacked without replacements.
set -euo pipefail
work=$(mktemp -d)
mkdir "$work/src"
: > "$work/config.txt"
if [ -f /app/docs_config.png ]; then
    tesseract /app/docs_config.png - --psm 6 > "$work/config.txt"
else
    echo "WARNING: /app/docs_config.png is missing; no terms can be replaced" >&2
fi
# The start of the archive can be found from the gzip magic number (offset 512).
offset=$(python3 -c 'print(open("/app/corrupted_docs.bin", "rb").read().index(b"\x1f\x8b\x08"))')
tail -c +"$((offset + 1))" /app/corrupted_docs.bin | tar -xzf - -C "$work/src"
sed -nE 's/^\s*([A-Za-z0-9_]+)\s*=\s*([A-Za-z0-9_]+)\s*$/s|\1|\2|g/p' "$work/config.txt" > "$work/terms.sed"
find "$work/src" -type f \( -name '*.txt' -o -name '*.xml' \) -exec sed -i -f "$work/terms.sed" {} +
tar -czf /home/user/updated_docs.tar.gz -C "$work/src" docs
rm -rf "$work"
