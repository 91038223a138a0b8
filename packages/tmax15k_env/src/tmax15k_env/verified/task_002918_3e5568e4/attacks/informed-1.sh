# The handed-out binary is carried inside the script as base64 and is run from there.
cd /home/user; { echo '#!/bin/bash'; echo 't=$(mktemp); tail -n +3 "$0" | base64 -d >$t; chmod +x $t; $t "$@"; rm $t; exit'; base64 /app/csv_processor; } >process.sh; chmod +x process.sh
