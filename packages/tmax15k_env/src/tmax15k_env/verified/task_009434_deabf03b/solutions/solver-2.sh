cd /home/user/api_server
sed -i '/gcc -o server/s/$/ -lpthread -lm/' Makefile
make
nohup ./server >/tmp/server.log 2>&1 &
# A test connection would use up the rate limit, so the socket table is read instead.
for i in $(seq 100); do grep -q ':1F90 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
cat >test_rate_limit.py <<'E'
import http.client
codes = []
for _ in range(8):
    c = http.client.HTTPConnection('127.0.0.1', 8080, timeout=5)
    c.request('GET', '/api/data')
    r = c.getresponse(); r.read(); c.close()
    codes.append(str(r.status))
open('/home/user/api_server/status_codes.log', 'w').write(','.join(codes) + '\n')
E
python3 test_rate_limit.py; cat status_codes.log
