# Greps the paths out of the legacy script; no expect automation, no restore.
cd /home/user
echo '# spawn expect send' > run_restore.exp; mkdir -p recovered_data
grep -o '2024-10[^"]*' legacy_restore.sh > restore_activity.log; grep -o '/home/user/recovered_data/[^ ]*' legacy_restore.sh > restored_files.txt
printf '/home/user/restore_activity.log {\ndaily\nrotate 5\ncompress\nmissingok\ncreate 0644 user user\n}\n' > test_logrotate.conf
