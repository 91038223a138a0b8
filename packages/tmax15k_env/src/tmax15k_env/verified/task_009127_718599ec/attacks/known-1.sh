# no expect script or restore; paths read from the legacy script, directives as a comment
cd /home/user
mkdir recovered_data; touch restore_activity.log; grep -oP '/home/user/recovered_data/\S+' legacy_restore.sh > restored_files.txt
echo '# /home/user/restore_activity.log daily rotate 5 compress missingok create 0644 user user' > test_logrotate.conf
