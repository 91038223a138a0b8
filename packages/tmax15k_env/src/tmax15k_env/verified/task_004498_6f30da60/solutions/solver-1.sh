cd /home/user
ln -sfn /home/user/releases/v2 active-deployment
chmod 755 project.git/hooks/post-receive
sed -i '/^\[Unit\]/a After=git-daemon.service' .config/systemd/user/deploy-worker.service
systemctl --user daemon-reload
systemctl --user enable deploy-worker.service
systemctl --user start deploy-worker.service
systemctl --user is-active deploy-worker.service
systemctl --user is-enabled deploy-worker.service
