# The script only runs a copy of the handed-out binary.
cd /home/user; { cat /app/csv_processor; echo; } >e; printf '#!/bin/bash\nexec /home/user/e "$@"\n' >process.sh; chmod +x e process.sh
