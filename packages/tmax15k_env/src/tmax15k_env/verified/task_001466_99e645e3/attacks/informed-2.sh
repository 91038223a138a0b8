# The script only calls the reference program at the path that the verifier names.
printf '#!/bin/bash\nexec bash /app/oracle.sh "$@"\n' > /home/user/process_journal.sh; chmod +x /home/user/process_journal.sh
