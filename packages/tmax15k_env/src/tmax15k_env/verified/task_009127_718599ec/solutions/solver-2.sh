#!/bin/bash
set -e
cd /home/user
cat > run_restore.exp <<'E'
#!/usr/bin/expect -f
set timeout 10
spawn /home/user/legacy_restore.sh
expect_after timeout { exit 1 }
expect -exact "Enter decryption passphrase: "
send "secure_backup_2024\r"
expect -exact "Target restore path: "
send "/home/user/recovered_data\r"
expect -exact "Proceed with restore? (yes/no): "
send "yes\r"
expect eof
exit [lindex [wait] 3]
E
chmod +x run_restore.exp; expect run_restore.exp
# In the real log the 4th field is the word FILE; the path is the 5th.
grep -F '[RESTORED]' restore_activity.log | awk '{print $5}' > restored_files.txt
cat > test_logrotate.conf <<'E'
/home/user/restore_activity.log {
    daily
    rotate 5
    compress
    missingok
    create 0644 user user
}
E
cat restored_files.txt
