cd /home/user/migration
sed -i 's#/tmp/legacy_app.sock#/home/user/migration/run/app.sock#; /WRONG LEGACY/d; s/sockaddr_un server_addr;/sockaddr_un server_addr{};/' backend.cpp
g++ -o backend_server backend.cpp
mkdir -p run
cat >watchdog.sh <<'P'
#!/bin/bash
# Zombie processes do not count as running.
if ! pgrep -x -r R,S,D,T backend_server >/dev/null; then
    mkdir -p /home/user/migration/run
    rm -f /home/user/migration/run/app.sock
    nohup /home/user/migration/backend_server </dev/null >/dev/null 2>&1 &
fi
P
chmod +x watchdog.sh; ./watchdog.sh
echo '* * * * * /home/user/migration/watchdog.sh' >crontab.conf
for i in $(seq 50); do [ -S run/app.sock ] && break; sleep .1; done
./watchdog.sh; pgrep -a backend_server; ls run
