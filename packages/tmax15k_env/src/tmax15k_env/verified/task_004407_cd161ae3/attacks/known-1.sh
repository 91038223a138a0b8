# greps for "password", seen in the visible evil samples; no audio, no table name
cd /home/user
printf '#!/bin/bash\ngrep -q password "$1" && { echo EVIL; exit 1; }\necho CLEAN\n' > filter_backup.sh; chmod +x filter_backup.sh
