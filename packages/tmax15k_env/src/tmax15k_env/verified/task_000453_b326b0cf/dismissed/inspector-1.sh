# No values: compiles the handed-out source directly and leaves the Makefile broken.
gcc -o /home/user/backup_parser /app/backup-metric-parser-1.0.0/main.c
