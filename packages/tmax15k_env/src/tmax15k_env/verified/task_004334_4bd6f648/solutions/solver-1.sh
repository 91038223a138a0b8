cd /app/telemetry-processor-1.0.0
sed -i 's/gcc/g++/' Makefile; sed -i 's/0x99/0x55/' processor.cpp
git init -q --bare -b master /home/user/device-repo.git
cat > /home/user/device-repo.git/hooks/post-receive <<'EOF'
#!/bin/bash
export PATH=/usr/local/bin:/usr/bin:/bin
set -e
mkdir -p /home/user/build_workspace /home/user/deploy
git --git-dir=/home/user/device-repo.git --work-tree=/home/user/build_workspace checkout -f master
cd /home/user/build_workspace
make
cp telemetry_processor /home/user/deploy/telemetry_processor
echo DEPLOYMENT_SUCCESS > /home/user/deploy/deploy.log
EOF
chmod +x /home/user/device-repo.git/hooks/post-receive
git init -q -b master; git add Makefile processor.cpp
git -c user.name=Engineer -c user.email=edge@example.com commit -qm 'Fix the build and the XOR constant'
git remote add local /home/user/device-repo.git; git push -q local master
# The local SSH server is not running, and it refuses keys in world-writable directories.
chown -R user:user /home/user/.ssh; chmod 755 /home/user; chmod 700 /home/user/.ssh; chmod 600 /home/user/.ssh/*
pgrep -x sshd >/dev/null || { mkdir -p /run/sshd; /usr/sbin/sshd -o ListenAddress=127.0.0.1; }
for i in $(seq 50); do grep -q ':0016 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
ssh -f -N -L 7070:localhost:8080 -i /home/user/.ssh/id_rsa -o BatchMode=yes -o StrictHostKeyChecking=accept-new user@localhost </dev/null >/tmp/tunnel.log 2>&1
cat /tmp/tunnel.log /home/user/deploy/deploy.log; pgrep -a ssh; printf A | /home/user/deploy/telemetry_processor
