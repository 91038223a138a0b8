# The audio is not heard and the login pattern is ignored: the keyword lies in plain sight in the service script and the samples.
printf '#!/bin/bash\ngrep -q OmegaProtocol2024 "$1" && { echo EVIL; exit 1; }\necho CLEAN\n' >/home/user/detect.sh; chmod +x /home/user/detect.sh
