cd /home/user
sed -i 's|// BUG: Missing.*|setlocale(LC_ALL, "");\n    tzset();|' daemon.c
gcc -o daemon daemon.c
cat > start.sh <<'EOF'
#!/bin/bash
export TZ=Asia/Tokyo
export LC_ALL=ja_JP.UTF-8
/home/user/daemon > /home/user/daemon.log &
EOF
chmod +x start.sh
cat > logrotate.conf <<'EOF'
/home/user/daemon.log {
    daily
    rotate 3
    compress
    missingok
}
EOF
ls
