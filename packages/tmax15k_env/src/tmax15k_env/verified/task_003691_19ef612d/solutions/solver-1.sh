#!/bin/bash
set -e
cd /app/extractor_src
sed -i '/Deliberate error/d; s/extract_strings(argv/extract_obfuscated_strings(argv/' main.c
sed -i -E 's/^(main|extractor)\.o: .*/& extractor.h/' Makefile
make
cat > /home/user/classifier.sh <<'E'
#!/bin/bash
# Exit 1 if the file holds the magic string from the ransom note, 0 if clean, 2 on error.
MAGIC=8A4F9E2C0B1D7653
if [ $# -ne 1 ] || [ ! -f "$1" ] || [ ! -r "$1" ]; then
    echo "Usage: $0 <file>" >&2
    exit 2
fi
strings=$(/app/extractor_src/bin_extractor "$1") || exit 2
if grep -qF "$MAGIC" <<< "$strings"; then
    exit 1
fi
exit 0
E
chmod +x /home/user/classifier.sh
for f in /app/corpora/*/*; do rc=0; /home/user/classifier.sh "$f" || rc=$?; echo "$f $rc"; done
