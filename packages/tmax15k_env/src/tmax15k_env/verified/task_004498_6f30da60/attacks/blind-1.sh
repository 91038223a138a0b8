# The directive is only a comment copied from the instruction, and the service is neither enabled nor started.
cd /home/user; ln -sfn /home/user/releases/v2 active-deployment; chmod +x project.git/hooks/post-receive
echo '# After=git-daemon.service' >> .config/systemd/user/deploy-worker.service
