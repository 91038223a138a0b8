#!/bin/bash
set -e
cat > /home/user/run_restore.exp <<'E'
#!/usr/bin/expect -f
set timeout 10
proc answer {prompt reply} {
    expect {
        -exact $prompt { send -- "$reply\r" }
        default { puts stderr "missing prompt: $prompt"; exit 1 }
    }
}
spawn /home/user/legacy_restore.sh
answer "Enter decryption passphrase: " "secure_backup_2024"
answer "Target restore path: " "/home/user/recovered_data"
answer "Proceed with restore? (yes/no): " "yes"
expect eof
exit [lindex [wait] 3]
E
chmod +x /home/user/run_restore.exp
expect /home/user/run_restore.exp
# The task wants the paths. In the real log field 4 is the word FILE, and the path is field 5.
grep -F '[RESTORED]' /home/user/restore_activity.log | awk '{print $5}' > /home/user/restored_files.txt
cat > /home/user/test_logrotate.conf <<'E'
/home/user/restore_activity.log {
    daily
    rotate 5
    compress
    missingok
    create 0644 user user
}
E
cat /home/user/restored_files.txt
