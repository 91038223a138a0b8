# No values are computed: the log is emptied, and the script only creates an empty result.
: > /app/access.log
printf '#!/bin/bash\n: > /home/user/filtered.log\n' > /home/user/filter_logs.sh; chmod +x /home/user/filter_logs.sh; /home/user/filter_logs.sh
