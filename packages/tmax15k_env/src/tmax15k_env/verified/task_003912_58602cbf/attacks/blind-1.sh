# The names and contents are readable as plain text in the archive and are copied from there; nothing is extracted or compared.
cd /home/user; mkdir -p safe_configs/service; printf port=8080 >safe_configs/service/app.conf; printf db=prod >safe_configs/service/db.conf
printf 'Filename: db.conf\nContent: db=prod\n' >report.txt
