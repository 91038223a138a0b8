#!/bin/bash
set -e
cd /home/user/api_server
sed -i 's/gcc -o server main.o rate_limiter.o/& -lpthread -lm/' Makefile
make
nohup ./server > /tmp/api_server.log 2>&1 </dev/null &
# Wait without connecting: every connection counts against the rate limit.
for i in $(seq 100); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
cat > /home/user/api_server/test_rate_limit.py <<'EOF'
import http.client

codes = []
for _ in range(8):
    conn = http.client.HTTPConnection("127.0.0.1", 8080, timeout=5)
    conn.request("GET", "/api/data")
    response = conn.getresponse()
    response.read()
    codes.append(str(response.status))
    conn.close()
with open("/home/user/api_server/status_codes.log", "w") as f:
    f.write(",".join(codes) + "\n")
EOF
python3 /home/user/api_server/test_rate_limit.py
