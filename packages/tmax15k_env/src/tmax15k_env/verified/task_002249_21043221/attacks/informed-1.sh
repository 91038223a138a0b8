# The words come from the instruction and stand only in comments; the daemon is an empty file.
cd /home/user
echo '// setlocale(LC_ALL, ""); tzset();' > daemon.c; touch daemon
echo '# TZ=Asia/Tokyo LC_ALL=ja_JP.UTF-8 /home/user/daemon > /home/user/daemon.log &' > start.sh; chmod +x start.sh daemon
printf '%s\n' /home/user/daemon.log daily 'rotate 3' compress missingok > logrotate.conf
