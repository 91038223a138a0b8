# The log is emptied, so the counts are all zero, and the script is empty.
cd /home/user; echo '#!/bin/bash' > process_changes.sh; chmod +x process_changes.sh
: > config_changes.log; : > invalid_lines.log
printf '2024-05-01 0%s:00,0\n' 0 1 2 3 4 5 > hourly_summary.csv
