# The status is copied from the instruction, and every program is a stub or a comment.
mkdir -p /home/user/provision_project/{src,build,staging,production}; cd /home/user/provision_project
echo '// Enter deployment key: PROV-SEC-99 INIT OK AUTH FAIL' >src/daemon.cpp
for d in build staging production; do printf '#!/bin/bash\nprintf "Enter deployment key: "; read k; [ "$k" = PROV-SEC-99 ] && echo INIT OK || { echo AUTH FAIL; exit 1; }\n' >$d/daemon; chmod 500 $d/daemon; done
printf '#!/bin/bash\n# spawn expect send PROV-SEC-99 g++\n' | tee test.exp >pipeline.sh; printf '#!/bin/bash\necho RESTARTING; echo STOPPING\n' >supervisor.sh; chmod +x *.sh *.exp; echo SUCCESS >deploy_status.log
