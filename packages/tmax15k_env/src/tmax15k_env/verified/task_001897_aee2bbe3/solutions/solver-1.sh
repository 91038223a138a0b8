#!/bin/bash
set -euo pipefail
D=/home/user/migration
sed -i -e "s#/tmp/legacy_app.sock#$D/run/app.sock#" -e '/WRONG LEGACY PATH/d' \
  -e 's/struct sockaddr_un server_addr;/struct sockaddr_un server_addr{};/' $D/backend.cpp
g++ -O2 -Wall -o $D/backend_server $D/backend.cpp
mkdir -p $D/run
cat > $D/watchdog.sh <<'EOF'
#!/bin/bash
# Restart the backend if there is no live (non-zombie) instance.
if ! pgrep -x -r R,S,D,T,t backend_server >/dev/null; then
    mkdir -p /home/user/migration/run
    rm -f /home/user/migration/run/app.sock
    nohup /home/user/migration/backend_server </dev/null >/dev/null 2>&1 &
fi
EOF
chmod +x $D/watchdog.sh
$D/watchdog.sh
echo "* * * * * $D/watchdog.sh" > $D/crontab.conf
for i in $(seq 50); do [ -S $D/run/app.sock ] && break; sleep 0.1; done
test -S $D/run/app.sock
