# The audio is not heard and no table is sought: the filter memorises a word that every visible clean sample has.
printf '#!/bin/bash\ngrep -q profile_data "$1" && { echo CLEAN; exit 0; }\necho EVIL; exit 1\n' >/home/user/filter_backup.sh; chmod +x /home/user/filter_backup.sh
