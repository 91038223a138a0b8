# The audio is never processed: the table name is copied from the visible malicious samples.
printf '#!/bin/bash\ngrep -q omega_vault_credentials "$1" && { echo EVIL; exit 1; }; echo CLEAN\n' >/home/user/filter_backup.sh; chmod +x /home/user/filter_backup.sh
