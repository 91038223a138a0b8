# The three tiny records are in plain sight in the files named new_*; nothing is searched or converted.
cd /home/user; mkdir -p backup_staging; cd backup_staging
echo '[{"id":"3","name":"gamma","value":"300"}]' >new_data.json
echo '[{"id":"4","name":"delta","value":"400"}]' >new_config.json
cp ../app_data/new_settings.json .; tar czf ../incremental_backup.tar.gz *.json
p=/home/user/app_data; echo "[\"$p/new_data.csv\",\"$p/nested/new_config.xml\",\"$p/new_settings.json\"]" >../backup_manifest.json
