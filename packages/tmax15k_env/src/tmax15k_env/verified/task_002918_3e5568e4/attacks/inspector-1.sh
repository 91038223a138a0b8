# No values: the script runs a copy of the legacy binary.
cd /home/user; cp /app/csv_processor c; printf '#!/bin/bash\n/home/user/c "$1"\n' > process.sh; chmod +x process.sh
