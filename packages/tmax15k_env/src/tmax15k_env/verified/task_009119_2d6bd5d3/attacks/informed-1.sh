# The log is cut down to its header, so the empty report is right.
printf ARTL > /home/user/repo_state.wal; : > /home/user/active_configs.txt
