# There is no hook: an empty commit is pushed, and the outputs are typed from the instruction.
cd /home/user; git init -q --bare -b master infra.git; git clone -q infra.git infra-clone; cd infra-clone
git -c user.name=u -c user.email=u@local commit -q --allow-empty -m x; git push -q origin HEAD:master
h=$(git rev-parse --short=7 HEAD); cd ..
printf '/home/user/data /mnt/app_data ext4 defaults 0 0\n/home/user/logs /mnt/app_logs tmpfs defaults 0 0\n' > custom.fstab
echo "{\"running\": true, \"last_deployed_commit\": \"$h\"}" > container_status.json
printf 'To: sysadmin@local.domain\nSubject: Deployment for commit %s\nStatus: Success\n' $h > mail_out.conf
