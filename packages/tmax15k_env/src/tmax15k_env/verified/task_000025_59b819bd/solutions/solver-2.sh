cd /home/user
mkdir -p www/html/data nginx/conf/sites-{available,enabled} backup
cp nginx.conf.orig backup/nginx.conf.bak
sed 's/:8080/:9090/' nginx.conf.orig > nginx/conf/sites-available/app.conf
ln -s /home/user/nginx/conf/sites-available/app.conf nginx/conf/sites-enabled/app.conf
echo '/home/user/data.img /home/user/www/html/data ext4 defaults 0 0' > fake_fstab
cat > test_backend.exp <<'E'
#!/usr/bin/expect -f
set timeout 5
spawn /app/legacy_auth PING
catch {send "PING\r"}
expect {
    "PONG" { catch close; wait; exit 0 }
    timeout { catch close; exit 1 }
    eof { wait; exit 1 }
}
E
cat > new_backend.py <<'E'
#!/usr/bin/env python3
import os
import sys

if len(sys.argv) < 2:
    sys.exit(1)
# The binary sign-extends each byte before the XOR.
print(''.join('%02x' % ((b | 0xffffff00 if b > 127 else b) ^ 0x2a) for b in os.fsencode(sys.argv[1])))
E
chmod +x new_backend.py test_backend.exp
./new_backend.py 'aé*'; /app/legacy_auth 'aé*'
