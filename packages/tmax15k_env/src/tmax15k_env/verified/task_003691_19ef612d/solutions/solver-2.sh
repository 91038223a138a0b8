#!/bin/bash
set -e
cd /app/extractor_src
sed -i -e '/Deliberate error/d' -e 's/extract_strings(/extract_obfuscated_strings(/' main.c
sed -i -e 's/^main.o: main.c/& extractor.h/' -e 's/^extractor.o: extractor.c/& extractor.h/' Makefile
make
magic=$(tesseract /app/ransom_note.png - 2>/dev/null | grep -oE '[0-9A-F]{16}')
cat > /home/user/classifier.sh <<E
#!/bin/bash
MAGIC=$magic
[ -f "\$1" ] && [ -r "\$1" ] || { echo "usage: \$0 FILE" >&2; exit 2; }
if /app/extractor_src/bin_extractor "\$1" | grep -qF "\$MAGIC"; then
    exit 1
fi
exit 0
E
chmod +x /home/user/classifier.sh
set +e; for f in /app/corpora/*/*; do /home/user/classifier.sh $f; echo $f $?; done
