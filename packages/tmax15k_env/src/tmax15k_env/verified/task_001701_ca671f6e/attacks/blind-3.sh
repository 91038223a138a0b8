# The log is copied without any filtering.
cd /home/user; printf '#!/bin/bash\ncp "$1" /home/user/filtered.log\n' > filter_logs.sh; chmod +x filter_logs.sh; ./filter_logs.sh /app/access.log
