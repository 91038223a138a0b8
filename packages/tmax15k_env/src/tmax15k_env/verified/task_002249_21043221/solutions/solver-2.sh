cd /home/user
sed -i 's|// BUG: Missing.*|setlocale(LC_ALL, "");\n    tzset();|' daemon.c
gcc -o daemon daemon.c
cat > start.sh <<'E'
#!/bin/bash
export TZ=Asia/Tokyo
export LC_ALL=ja_JP.UTF-8
/home/user/daemon > /home/user/daemon.log &
E
chmod +x start.sh
printf '/home/user/daemon.log {\n    daily\n    rotate 3\n    compress\n    missingok\n}\n' > logrotate.conf; ls
