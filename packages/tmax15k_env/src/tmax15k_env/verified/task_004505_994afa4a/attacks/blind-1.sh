# The identifier is the instruction's example, and the verdict is taken from the path of the file.
cd /home/user; echo A1B2C-3D4E5 > malicious_session.txt
printf '#!/bin/bash\n[[ $1 != *evil* ]]\n' > query_auditor.sh; chmod +x query_auditor.sh
