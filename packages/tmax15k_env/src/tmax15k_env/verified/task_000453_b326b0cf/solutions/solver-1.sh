cd /app/backup-metric-parser-1.0.0; sed -i 's/my-gcc-99/gcc/' Makefile; make && install -m755 parser /home/user/backup_parser; echo '/a 1 4' | /home/user/backup_parser
