#!/bin/bash
set -euo pipefail
M=/home/user/migration
tar -czf $M/backup/src_backup.tar.gz -C $M src
sed -i "s|$M/wrong.sock|$M/socket/backend.sock|" $M/src/server.c
gcc -o $M/bin/backend_daemon $M/src/server.c
nohup $M/bin/backend_daemon > /dev/null 2>&1 < /dev/null &
echo $! > $M/daemon.pid
for _ in $(seq 100); do
    [ -S $M/socket/backend.sock ] && [ -s $M/logs/app.log ] && break
    sleep 0.1
done
curl -s --unix-socket $M/socket/backend.sock http://localhost/ > $M/test_response.txt
cat > $M/monitor.sh <<'EOF'
#!/bin/bash
if [ -s /home/user/migration/logs/app.log ]; then
    echo "Log Active" > /home/user/migration/status.txt
fi
EOF
chmod +x $M/monitor.sh
$M/monitor.sh
