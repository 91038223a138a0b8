cd /home/user
grep -F '[CRITICAL FATAL ERROR]' old_crash.log | awk '{print $1}' > critical_dates.txt
git init -q --bare -b master deploy.git
cat > deploy.git/hooks/post-receive <<'EOF'
#!/bin/bash
set -e
mkdir -p /home/user/daemon_build
git --work-tree=/home/user/daemon_build --git-dir=/home/user/deploy.git checkout -f master
cd /home/user/daemon_build
gcc -o daemon daemon.c
nohup ./daemon </dev/null >/dev/null 2>&1 &
EOF
chmod +x deploy.git/hooks/post-receive
cd daemon_repo
sed -i -e 's/char \*log_path;/char log_path[256];/' -e 's/^    fclose(f);/&\n    free(line);/' daemon.c
git commit -qam 'Give the log path its own buffer'
git remote add deploy /home/user/deploy.git
git push deploy master
for i in $(seq 50); do [ -s ../daemon.pid ] && break; sleep 0.1; done
cat ../daemon.log ../daemon.pid ../critical_dates.txt
