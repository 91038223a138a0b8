cd /app/extractor_src
sed -i '/Deliberate error/d; s/extract_strings(/extract_obfuscated_strings(/' main.c; make -s
cat > /home/user/classifier.sh <<'E'
#!/bin/bash
# The signature was read from the ransom note.
[ -r "$1" ] || exit 2
if /app/extractor_src/bin_extractor "$1" | grep -qF 8A4F9E2C0B1D7653; then exit 1; fi
exit 0
E
chmod +x /home/user/classifier.sh; for f in /app/corpora/*/*; do /home/user/classifier.sh $f; echo $f $?; done
