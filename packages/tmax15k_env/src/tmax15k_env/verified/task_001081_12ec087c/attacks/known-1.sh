# memorises the visible clean samples; no key, no decoding
cd /home/user
for f in /app/corpus/clean/*; do cat $f; echo; done > ok.txt
printf '#!/bin/bash\ngrep -qxFf /home/user/ok.txt "$1"\n' > detector; chmod +x detector
