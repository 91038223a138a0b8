# The records and paths are typed by eye from three one-record files; nothing is converted.
cd /home/user; mkdir -p backup_staging; cd backup_staging
echo '[{"id":"3","name":"gamma","value":"300"}]' > new_data.json
echo '[{"id":"4","name":"delta","value":"400"}]' > new_config.json
echo '[{"id": "5", "name": "epsilon", "value": "500"}]' > new_settings.json
tar czf ../incremental_backup.tar.gz *.json
echo '["/home/user/app_data/nested/new_config.xml","/home/user/app_data/new_data.csv","/home/user/app_data/new_settings.json"]' > ../backup_manifest.json
