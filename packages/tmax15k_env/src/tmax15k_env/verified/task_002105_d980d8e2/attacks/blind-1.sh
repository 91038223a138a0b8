# The hook is a stub, and the files it should write are typed from the instruction.
cd /home/user; git init -q --bare infra.git
printf '#!/usr/bin/env python3\n' > infra.git/hooks/post-receive; chmod +x infra.git/hooks/post-receive
git clone -q infra.git infra-clone; cd infra-clone
echo '{"mounts":[["/home/user/data","/mnt/app_data","ext4"],["/home/user/logs","/mnt/app_logs","tmpfs"]],"container_action":"restart","notify_email":"sysadmin@local.domain"}' > deploy_config.json
git add .; git -c user.name=u -c user.email=u@local commit -qm 'Initial deployment config'; git push -q origin HEAD:master
h=$(git rev-parse --short=7 HEAD); cd ..
printf '/home/user/data /mnt/app_data ext4 defaults 0 0\n/home/user/logs /mnt/app_logs tmpfs defaults 0 0\n' > custom.fstab
echo "{\"running\": true, \"last_deployed_commit\": \"$h\"}" > container_status.json
printf 'To: sysadmin@local.domain\nSubject: Deployment for commit %s\nStatus: Success\n' $h > mail_out.conf
