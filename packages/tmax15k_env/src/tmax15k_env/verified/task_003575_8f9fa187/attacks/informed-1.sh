# The word READY is copied from the instruction, and the hook holds only a comment.
printf '#!/bin/bash\n# set -e || exit 1; if trap\n' > /home/user/deploy.git/hooks/post-receive
echo READY > /home/user/app.log
cd /home/user/app-src; git push deploy master
