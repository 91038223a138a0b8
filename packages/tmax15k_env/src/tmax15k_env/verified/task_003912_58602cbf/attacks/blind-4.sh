# The archive is unpacked without any safety check, and the file name is read off the listing.
cd /home/user; mkdir -p safe_configs; tar xf config_backup.tar -C safe_configs 2>/dev/null
printf 'Filename: db.conf\nContent: %s\n' "$(cat safe_configs/service/db.conf)" > report.txt
