#!/bin/bash
set -euo pipefail
cd /home/user/server_src
# The voicemail says "The secret passphrase is sunflower" (identified by acoustic matching).
sed -i 's/"CHANGEME"/"sunflower"/' /home/user/server_src/auth.h
# Libraries must follow the objects that use them.
sed -i 's/-lcrypto -lpthread \(-o http_server .*\)$/\1 -lcrypto -lpthread/' /home/user/server_src/Makefile
# Bind to 127.0.0.1, as requested.
sed -i 's/INADDR_ANY/htonl(INADDR_LOOPBACK)/' /home/user/server_src/main.c
make
make test
make bench > /home/user/bench_results.txt 2>&1
nohup ./http_server 8080 > /home/user/server.log 2>&1 < /dev/null &
for _ in $(seq 50); do
    curl -fs -u admin:sunflower http://127.0.0.1:8080/ && exit 0
    sleep 0.2
done
exit 1
