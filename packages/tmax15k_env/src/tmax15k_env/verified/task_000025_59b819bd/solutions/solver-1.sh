cd /home/user; mkdir -p www/html nginx/conf/sites-{available,enabled} backup
cp nginx.conf.orig backup/nginx.conf.bak
sed 's/:8080/:9090/' nginx.conf.orig > nginx/conf/sites-available/app.conf
ln -sf /home/user/nginx/conf/sites-available/app.conf nginx/conf/sites-enabled/app.conf
echo '/home/user/data.img /home/user/www/html/data ext4 defaults 0 0' > fake_fstab
cat > test_backend.exp <<'E'
#!/usr/bin/expect -f
set timeout 5
spawn /app/legacy_auth
send "PING\r"
expect {
    "PONG" { exit 0 }
    timeout { exit 1 }
    eof { exit 1 }
}
E
cat > new_backend.py <<'E'
#!/usr/bin/env python3
import os
import sys

if len(sys.argv) < 2:
    sys.exit(1)
# The binary sign-extends each byte before it prints it.
print("".join("%02x" % ((b if b < 128 else b | 0xFFFFFF00) ^ 0x2A) for b in os.fsencode(sys.argv[1])))
E
chmod +x new_backend.py test_backend.exp; ./new_backend.py Pé; /app/legacy_auth Pé
