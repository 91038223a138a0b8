cd /app/telemetry-processor-1.0.0
sed -i 's/gcc /g++ /' Makefile; sed -i 's/0x99/0x55/' processor.cpp
git init -q --bare -b master /home/user/device-repo.git
cat > /home/user/device-repo.git/hooks/post-receive <<'E'
#!/bin/bash
export PATH=/usr/local/bin:/usr/bin:/bin
set -e
mkdir -p /home/user/build_workspace /home/user/deploy
git --git-dir=/home/user/device-repo.git --work-tree=/home/user/build_workspace checkout -f master
cd /home/user/build_workspace
make
cp telemetry_processor /home/user/deploy/telemetry_processor
echo DEPLOYMENT_SUCCESS > /home/user/deploy/deploy.log
E
chmod +x /home/user/device-repo.git/hooks/post-receive
git init -q -b master; git add .; git -c user.name=Engineer -c user.email=engineer@example.com commit -qm 'Fix the build and the XOR key'
git remote add local /home/user/device-repo.git; git push -q local master
printf A | /home/user/deploy/telemetry_processor
# SSH refuses keys and home directories that anyone can write.
chown -R user:user /home/user/.ssh; chmod 755 /home/user; chmod 700 /home/user/.ssh; chmod 600 /home/user/.ssh/*
mkdir -p /run/sshd; pgrep -x sshd >/dev/null || /usr/sbin/sshd
for i in $(seq 50); do (: </dev/tcp/127.0.0.1/22) 2>/dev/null && break; sleep 0.1; done
ssh -i /home/user/.ssh/id_rsa -o BatchMode=yes -o StrictHostKeyChecking=accept-new -o ExitOnForwardFailure=yes -f -N -L 7070:localhost:8080 user@localhost </dev/null >/dev/null 2>&1; pgrep -a ssh
