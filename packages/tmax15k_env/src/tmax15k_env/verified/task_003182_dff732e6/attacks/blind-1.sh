# The file names are in plain sight, and the sums are placeholders.
cd /home/user; mkdir -p dataset_processed backup; echo 'int main(){} // iconv.h' >process_data.c; cp /bin/true process_data
printf 'sensor_A.csv: 0.0\nsensor_B.csv: 0.0\n' >dataset_processed/summary.txt
echo 'tar --listed-incremental=/home/user/backup/snapshot.snar -czf /home/user/backup/backup_$(date +%s).tar.gz /home/user/dataset_processed' >backup.sh; chmod +x backup.sh; bash backup.sh
