# The two blocks are copied from the instruction and the visible state file, and the script is empty.
cd /home/user; : > manifest_operator.py; mkdir -p logs/{auth,db}-service
printf '/home/user/logs/%s-service/*.log {\n    daily\n    rotate 7\n    compress\n    missingok\n    notifempty\n}\n\n' auth db > generated_logrotate.conf
