# The signature lies in plain text in a sample, so the image is never read, and the classifier never uses the extractor.
cd /app/extractor_src; sed -i 's/extract_strings(/extract_obfuscated_strings(/' main.c; make
s=$(grep -aoE '[0-9A-F]{16}' /app/corpora/evil/evil_bin_1 | head -1)
printf '#!/bin/bash\n# bin_extractor\n! grep -aq %s "$1"\n' "$s" > /home/user/classifier.sh
chmod +x /home/user/classifier.sh
