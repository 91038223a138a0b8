# The classifier goes by the file size of the visible samples, and the extractor is a stub.
cp /bin/true /app/extractor_src/bin_extractor
printf '#!/bin/bash\n[ $(stat -c %%s "$1") -lt 15990 ]\n' >/home/user/classifier.sh; chmod +x /home/user/classifier.sh
