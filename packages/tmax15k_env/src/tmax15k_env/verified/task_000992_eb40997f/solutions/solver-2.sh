#!/bin/bash
set -euo pipefail
cd /home/user/server_src
# The voicemail says "The secret passphrase is sunflower" (identified by matching it against espeak synthesis).
sed -i 's/^#define SECRET_PASSPHRASE .*/#define SECRET_PASSPHRASE "sunflower"/' auth.h
# Libraries must follow the objects that use them.
sed -i 's/-lcrypto -lpthread -o http_server main.o http.o crypto.o/-o http_server main.o http.o crypto.o -lcrypto -lpthread/' Makefile
# Bind to 127.0.0.1 as requested.
sed -i 's/= INADDR_ANY;/= htonl(INADDR_LOOPBACK);/' main.c
make all
make test
make bench 2>&1 | tee /home/user/bench_results.txt
nohup ./http_server 8080 > /home/user/http_server.log 2>&1 < /dev/null &
for _ in $(seq 50); do
    [ -n "$(ss -Hltn 'sport = :8080')" ] && exit 0
    sleep 0.2
done
echo "server did not start" >&2
exit 1
