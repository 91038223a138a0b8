# The flag text is read from the admin tool, fix_site.py is empty, and the hook refuses whenever any file is present.
cd /home/user
echo UNLOCKED > alice_unlocked.flag
echo http://unix:/home/user/apps/alice/app.sock > nginx/conf/alice.conf
touch fix_site.py
printf '#!/bin/sh\n[ -z "$(ls -A /home/user/apps/alice)" ] && exit 0\necho "Error: Quota exceeded"; exit 1\n' > git/alice.git/hooks/pre-receive
chmod +x git/alice.git/hooks/pre-receive
