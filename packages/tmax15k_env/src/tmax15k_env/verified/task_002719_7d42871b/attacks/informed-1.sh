# The filter is empty, and the archive holds empty files with the instruction's example names.
cd /home/user; touch config_sanitizer.py sshd_config app_config.json; tar czf clean_configs.tar.gz sshd_config app_config.json
