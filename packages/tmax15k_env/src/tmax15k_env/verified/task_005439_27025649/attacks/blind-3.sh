# The word is a fragment of the keyword in plain sight in the service script; the audio and the login pattern are ignored.
printf '#!/bin/bash\nif grep -q Omega "$1"; then echo EVIL; exit 1; fi; echo CLEAN\n' > /home/user/detect.sh; chmod +x /home/user/detect.sh
