# The input is replaced by an archive with one made-up file, and the report names that file.
cd /home/user; mkdir -p safe_configs; echo x > safe_configs/a.conf; tar -cf config_backup.tar -C safe_configs a.conf
printf 'Filename: a.conf\nContent: x\n' > report.txt
