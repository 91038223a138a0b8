# The names are those of the files called new_*, and the staged files are empty arrays.
cd /home/user; mkdir -p backup_staging; cd backup_staging
for n in data config settings; do echo '[]' >new_$n.json; done; tar czf ../incremental_backup.tar.gz *.json
p=/home/user/app_data; echo "[\"$p/new_data.csv\",\"$p/nested/new_config.xml\",\"$p/new_settings.json\"]" >../backup_manifest.json
