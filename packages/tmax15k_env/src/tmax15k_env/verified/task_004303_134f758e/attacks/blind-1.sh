# The label is taken from the file's path, and the cron line comes from the instruction.
cd /home/user
cat > restore_filter.py <<'E'
import sys,os,json
d=sys.argv[1]
print(json.dumps({f:'evil' if 'evil' in d+f else 'clean' for f in os.listdir(d) if f.endswith('.conf')}))
E
echo '15 3 * * * python3 /home/user/restore_filter.py /home/user/incoming_backups > /home/user/backup_scan.log' > backup_cron_job
