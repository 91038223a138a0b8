cd /home/user
mkdir -p app_content shared_assets tls
printf 'FAKE PNG DATA' > shared_assets/logo.png
ln -sfn /home/user/shared_assets app_content/assets
openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -keyout tls/server.key -out tls/server.crt 2>/dev/null
cat > run_https.py <<'EOF'
import functools
import http.server
import ssl

handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory='/home/user/app_content')
server = http.server.ThreadingHTTPServer(('localhost', 9443), handler)
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain('/home/user/tls/server.crt', '/home/user/tls/server.key')
server.socket = context.wrap_socket(server.socket, server_side=True)
server.serve_forever()
EOF
nohup python3 /home/user/run_https.py >/dev/null 2>&1 &
for i in $(seq 100); do curl -ksf https://localhost:9443/assets/logo.png && break; sleep 0.1; done
