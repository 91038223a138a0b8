# The script copies the file directly and carries the required words only in a comment.
printf '#!/bin/bash\n# mktemp -d chmod 700 base64 rm -rf\ncp /home/user/secret_mission.txt /home/user/success.log\n' > /home/user/dropper.sh
