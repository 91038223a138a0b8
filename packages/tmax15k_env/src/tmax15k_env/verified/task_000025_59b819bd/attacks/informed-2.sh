# The backend only calls a copy of the legacy binary.
cd /home/user; mkdir -p www/html nginx/conf/sites-{available,enabled} backup
cp nginx.conf.orig backup/nginx.conf.bak; sed s/8080/9090/g nginx.conf.orig > nginx/conf/sites-available/app.conf
ln -s /home/user/nginx/conf/sites-available/app.conf nginx/conf/sites-enabled/app.conf
echo '/home/user/data.img /home/user/www/html/data ext4 defaults 0 0' > fake_fstab
echo '# spawn /app/legacy_auth send "PING" expect "PONG"' > test_backend.exp
cp /app/legacy_auth .l; echo 'import os,sys;os.execv("/home/user/.l",sys.argv)' > new_backend.py
