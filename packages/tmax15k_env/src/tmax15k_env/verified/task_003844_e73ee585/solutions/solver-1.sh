mkdir -p /home/user/{app_content,shared_assets,tls}; cd /home/user
printf 'FAKE PNG DATA' > shared_assets/logo.png
ln -sfn /home/user/shared_assets app_content/assets
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -keyout tls/server.key -out tls/server.crt 2>/dev/null
cat > run_https.py <<'E'
import ssl
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

server = ThreadingHTTPServer(("localhost", 9443), partial(SimpleHTTPRequestHandler, directory="/home/user/app_content"))
ctx = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
ctx.load_cert_chain("/home/user/tls/server.crt", "/home/user/tls/server.key")
server.socket = ctx.wrap_socket(server.socket, server_side=True)
server.serve_forever()
E
nohup python3 /home/user/run_https.py >/dev/null 2>&1 &
for i in $(seq 50); do curl -ksf https://localhost:9443/assets/logo.png && break; sleep 0.2; done
