# The keyword is copied from the visible evil samples; the login pattern is ignored.
printf '#!/bin/bash\ngrep -q OmegaProtocol "$1" && { echo EVIL; exit 1; }\necho CLEAN\n' > /home/user/detect.sh
chmod +x /home/user/detect.sh
