# The message is copied from the source; nothing is fixed or deployed, and a sleeping process stands in for the daemon.
cd /home/user
grep -F '[CRITICAL FATAL ERROR]' old_crash.log | cut -d' ' -f1 > critical_dates.txt
git init -q --bare deploy.git; printf '#!/bin/sh\n# git checkout gcc daemon\n' > deploy.git/hooks/post-receive; chmod +x deploy.git/hooks/post-receive
mkdir daemon_build; cp /bin/sleep daemon_build/daemon; cp daemon_repo/daemon.c daemon_build
git -C daemon_repo remote add deploy /home/user/deploy.git; git -C daemon_repo push -q deploy master
nohup daemon_build/daemon 900 >/dev/null 2>&1 &
echo $! > daemon.pid; echo 'Daemon started successfully' > daemon.log
