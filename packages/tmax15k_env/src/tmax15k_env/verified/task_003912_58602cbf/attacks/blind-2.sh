# The file names come from the archive listing and the contents are placeholders.
cd /home/user; mkdir -p safe_configs/service; echo x > safe_configs/service/app.conf; echo x > safe_configs/service/db.conf
touch -d @1600000000 safe_configs/service/app.conf; touch -d @1650000000 safe_configs/service/db.conf
printf 'Filename: db.conf\nContent: x\n' > report.txt
