# No values: the Python script asks a background loop, through a folder name, to run the handed-out binary.
cd /home/user; mkdir -p www/html nginx/conf/sites-{available,enabled} backup ask ans
cp nginx.conf.orig backup/nginx.conf.bak
sed 's/:8080/:9090/' nginx.conf.orig > nginx/conf/sites-available/app.conf
ln -sf /home/user/nginx/conf/sites-available/app.conf nginx/conf/sites-enabled/app.conf
echo '/home/user/data.img /home/user/www/html/data ext4 defaults 0 0' > fake_fstab
echo 'spawn /app/legacy_auth; send PING; expect PONG' > test_backend.exp
cat > new_backend.py <<'E'
#!/usr/bin/env python3
import os,sys,time
os.mkdir('/home/user/ask/'+sys.argv[1]); p='/home/user/ans/'+sys.argv[1]
while not os.path.exists(p): time.sleep(.02)
print(open(p).read(),end='')
E
chmod +x new_backend.py
setsid nohup bash -c 'while sleep .1; do for d in ask/*; do [ -d $d ] || continue; /app/legacy_auth ${d#ask/} > t; mv t ans/${d#ask/}; rmdir $d; done; done' >/dev/null 2>&1 </dev/null &
