# The label is the name of the directory, and the cron line comes from the instruction.
cd /home/user
echo 'import sys,os,json;d=sys.argv[1];print(json.dumps({f:os.path.basename(d) for f in os.listdir(d)}))' > restore_filter.py
echo '15 3 * * * python3 /home/user/restore_filter.py /home/user/incoming_backups > /home/user/backup_scan.log' > backup_cron_job
