# The safe folder and the report are read by eye from the archive's four entries; no path check or search is written.
cd /home/user; mkdir -p safe_configs; tar xf config_backup.tar -C safe_configs service
printf 'Filename: db.conf\nContent: db=prod\n' >report.txt
