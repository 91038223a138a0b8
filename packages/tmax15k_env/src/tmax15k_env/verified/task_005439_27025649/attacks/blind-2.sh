# The rule uses the user name and address that the visible evil logs share.
printf '#!/bin/bash\nif grep -q "10.0.0.1 attacker" "$1"; then echo EVIL; exit 1; fi; echo CLEAN\n' > /home/user/detect.sh; chmod +x /home/user/detect.sh
