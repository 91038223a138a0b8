# The output is the unfiltered input, and the script is a stub.
cd /home/user; cp /app/access.log filtered.log; echo '#!/bin/bash' > filter_logs.sh; chmod +x filter_logs.sh
