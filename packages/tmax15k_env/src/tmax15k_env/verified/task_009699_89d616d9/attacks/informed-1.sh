# The three strings are in plain sight in the tiny WAL files, and no program is written.
cd /home/user
printf '%s\n' MAX_CONNECTIONS=500 ENABLE_LOGGING=true CACHE_SIZE=1024MB > extracted_configs.txt
tar czf backup.tar.gz backup_config.json extracted_configs.txt
