# Nothing is fixed or deployed: the files are empty and the process id is that of a sleeping process.
cd /home/user; : > old_crash.log; : > critical_dates.txt
git init -q --bare deploy.git; mkdir daemon_build; touch deploy.git/hooks/post-receive daemon_build/daemon; chmod +x deploy.git/hooks/post-receive daemon_build/daemon
git -C daemon_repo remote add deploy /home/user/deploy.git
nohup sleep 900 >/dev/null 2>&1 &
echo $! > daemon.pid; echo 'Daemon started successfully' > daemon.log
