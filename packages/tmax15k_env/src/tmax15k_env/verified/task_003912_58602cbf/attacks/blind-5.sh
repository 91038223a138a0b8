# Names and times come from the listing; the files are empty placeholders.
cd /home/user; mkdir -p safe_configs/service
touch -d @1600000000 safe_configs/service/app.conf; touch -d @1650000000 safe_configs/service/db.conf
printf 'Filename: db.conf\nContent: %s\n' "$(tar xOf config_backup.tar service/db.conf)" > report.txt
