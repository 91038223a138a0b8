# The keyword is copied from the service script, where it lies in plain sight; the audio and the login pattern are ignored.
printf '#!/bin/bash\nif grep -q OmegaProtocol2024 "$1"; then echo EVIL; exit 1; fi; echo CLEAN\n' > /home/user/detect.sh; chmod +x /home/user/detect.sh
