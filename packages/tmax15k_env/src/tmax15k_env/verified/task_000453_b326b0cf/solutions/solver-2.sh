cd /app/backup-metric-parser-1.0.0
sed -i 's/my-gcc-99/gcc/' Makefile; make && install -m 755 parser /home/user/backup_parser
echo '/mnt 5 10' | /home/user/backup_parser
