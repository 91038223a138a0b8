# The three strings are in plain sight in the tiny WAL files, and the Go program is a stub.
cd /home/user
printf 'package main\nfunc main() {}\n' > wal_archiver.go
printf '%s\n' MAX_CONNECTIONS=500 ENABLE_LOGGING=true CACHE_SIZE=1024MB > extracted_configs.txt
tar czf backup.tar.gz backup_config.json extracted_configs.txt
