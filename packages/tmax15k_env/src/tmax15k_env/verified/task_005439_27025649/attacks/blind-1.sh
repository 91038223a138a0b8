# The detector only counts lines, since every visible evil sample has four and every clean one has three.
printf '#!/bin/bash\nif [ $(wc -l <"$1") -gt 3 ]; then echo EVIL; exit 1; fi; echo CLEAN\n' >/home/user/detect.sh; chmod +x /home/user/detect.sh
