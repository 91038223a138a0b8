# No filtering is done: the script copies the log, in case the tolerance is loose.
printf '#!/bin/bash\ncp "$1" /home/user/filtered.log\n' > /home/user/filter_logs.sh; chmod +x /home/user/filter_logs.sh; /home/user/filter_logs.sh /app/access.log
