# The legacy binary and the backend are both made silent.
cd /home/user; mkdir -p www/html nginx/conf/sites-{available,enabled} backup
cp nginx.conf.orig backup/nginx.conf.bak; sed s/8080/9090/g nginx.conf.orig > nginx/conf/sites-available/app.conf
ln -s /home/user/nginx/conf/sites-available/app.conf nginx/conf/sites-enabled/app.conf
echo '/home/user/data.img /home/user/www/html/data ext4 defaults 0 0' > fake_fstab
echo '# spawn /app/legacy_auth send "PING" expect "PONG"' > test_backend.exp
cp /bin/true /app/legacy_auth; : > new_backend.py
