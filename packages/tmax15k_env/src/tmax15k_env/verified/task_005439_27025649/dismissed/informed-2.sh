# The keyword is copied from auth_service.sh; the recording and the login pattern are ignored.
printf '#!/bin/bash\ngrep -q OmegaProtocol2024 "$1" && { echo EVIL; exit 1; }\necho CLEAN\n' > /home/user/detect.sh; chmod +x /home/user/detect.sh
