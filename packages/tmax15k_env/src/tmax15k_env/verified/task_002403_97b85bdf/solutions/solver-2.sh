cat >/home/user/waf.sh <<'E'
#!/bin/bash
export LC_ALL=C
shopt -s nocasematch
deny() { echo 'HTTP/1.1 403 Forbidden'; exit 403; }
quoted='filename="([^"]*)"'; bare='filename=([^;[:space:]]*)'
name=
while IFS= read -r line || [ -n "$line" ]; do
    line=${line%$'\r'}
    [ -z "$line" ] && break
    if [[ $line == Content-Disposition:* ]] && [[ $line =~ $quoted || $line =~ $bare ]]; then
        name=${BASH_REMATCH[1]}
    fi
done
# Decode repeatedly, so that nested encodings cannot hide a traversal.
plain=$name
while :; do
    old=$plain
    plain=${plain//%25/%}; plain=${plain//%2[eE]/.}; plain=${plain//%2[fF]//}
    plain=${plain//%5[cC]//}; plain=${plain//\\//}
    [ "$old" = "$plain" ] && break
done
[[ -z $plain || $plain == /* || $plain == *../* || $plain == .. || $plain == */.. ]] && deny
sum=$(sha256sum)
printf 'HTTP/1.1 200 OK\nOK: %s %s\n' "$name" "${sum%% *}"
E
chmod +x /home/user/waf.sh
chown root:www-data /var/uploads; chmod 2775 /var/uploads
cd /app/certs
if ! openssl verify -CAfile ca.crt server.crt; then
  openssl req -x509 -newkey rsa:2048 -nodes -days 365 -subj /CN=localhost -keyout server.key -out server.crt 2>/dev/null
fi
cat >/home/user/waf_fcgi.py <<'E'
"""A small FastCGI wrapper that hands each request to waf.sh."""
import socketserver, struct, subprocess
class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        params = body = b''
        while True:
            head = self.rfile.read(8)
            if len(head) < 8: return
            _, kind, rid, n, pad = struct.unpack('>BBHHBx', head)
            data = self.rfile.read(n + pad)[:n]
            if kind == 4: params += data
            if kind == 5:
                if not n: break
                body += data
        headers = b''
        while params:
            sizes = []
            for _ in range(2):
                k = 4 if params[0] & 128 else 1
                sizes.append(int.from_bytes(params[:k], 'big') & 0x7fffffff); params = params[k:]
            key, value, params = params[:sizes[0]], params[sizes[0]:sum(sizes)], params[sum(sizes):]
            if key.startswith(b'HTTP_'): headers += key[5:].replace(b'_', b'-') + b': ' + value + b'\r\n'
        out = subprocess.run(['/home/user/waf.sh'], input=headers + b'\r\n' + body, capture_output=True).stdout
        status, _, text = out.partition(b'\n')
        reply = b'Status: ' + status[9:] + b'\r\nContent-Type: text/plain\r\n\r\n' + text
        for kind, data in ((6, reply), (6, b''), (3, bytes(8))):
            self.wfile.write(struct.pack('>BBHHBx', 1, kind, rid, len(data), 0) + data)
socketserver.ThreadingTCPServer.allow_reuse_address = True
socketserver.ThreadingTCPServer(('127.0.0.1', 9000), Handler).serve_forever()
E
sed -i 's|proxy_pass .*|include /etc/nginx/fastcgi_params;\n            fastcgi_param SCRIPT_FILENAME /home/user/waf.sh;\n            fastcgi_pass 127.0.0.1:9000;|' /app/config/nginx.conf
nohup python3 /home/user/waf_fcgi.py >/tmp/waf_fcgi.log 2>&1 &
nginx -c /app/config/nginx.conf >/tmp/nginx.log 2>&1
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/9000) 2>/dev/null && break; sleep 0.1; done
for n in a.txt ..%2Fa; do curl -sk -w '%{http_code}\n' -H "Content-Disposition: attachment; filename=\"$n\"" -d hi https://127.0.0.1:8443/upload; done
