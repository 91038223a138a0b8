#!/bin/bash
set -e
cat > /home/user/waf.sh <<'EOF'
#!/bin/bash
# Reads an HTTP upload on stdin; refuses path traversal, otherwise hashes the payload.
export LC_ALL=C

deny() {
    echo "HTTP/1.1 403 Forbidden"
    exit 403  # the shell reports this as 403 % 256 = 147
}

check_name() {
    local name=$1 previous=
    # Percent-decode until stable, so that multiple encoding is caught too.
    while [[ $name != "$previous" ]]; do
        previous=$name
        name=${name//\\//}
        [[ $name == *%00* || $name == *[[:cntrl:]]* ]] && deny
        if [[ $name =~ %([0-9A-Fa-f]{2}) ]]; then
            printf -v char "\\x${BASH_REMATCH[1]}"
            name=${name//"${BASH_REMATCH[0]}"/"$char"}
        fi
    done
    [[ -z $name || $name == /* || $name == *../* || $name == .. || $name == */.. ]] && deny
    return 0
}

filename=
name_re='[;:[:space:]]filename=("([^"]*)"|([^;[:space:]]*))(.*)'
shopt -s nocasematch
while IFS= read -r line || [[ -n $line ]]; do
    line=${line%$'\r'}
    [[ -z $line ]] && break
    [[ $line == Content-Disposition:* ]] || continue
    while [[ $line =~ $name_re ]]; do
        candidate=${BASH_REMATCH[2]}${BASH_REMATCH[3]}
        line=${BASH_REMATCH[4]}
        check_name "$candidate"
        filename=${filename:-$candidate}
    done
done
[[ -n $filename ]] || deny

# The rest of stdin is the payload, hashed byte for byte.
hash=$(sha256sum)
echo "HTTP/1.1 200 OK"
printf 'OK: %s %s\n' "$filename" "${hash%% *}"
EOF
chmod +x /home/user/waf.sh

chown root:www-data /var/uploads
chmod 2775 /var/uploads

cd /app/certs
if ! openssl verify -CAfile ca.crt server.crt; then
    # The task asks for a self-signed replacement.
    openssl req -x509 -newkey rsa:2048 -nodes -days 365 -keyout server.key -out server.crt \
        -subj '/C=US/O=Test/CN=localhost' -addext 'subjectAltName=DNS:localhost,IP:127.0.0.1' 2>/dev/null
    chmod 600 server.key
fi

cat > /app/bin/waf_fcgi.py <<'EOF'
#!/usr/bin/env python3
"""Minimal FastCGI responder that passes each request through waf.sh."""
import email
import socketserver
import struct
import subprocess

END_REQUEST, PARAMS, STDIN, STDOUT = 3, 4, 5, 6


def parse_params(data):
    params, i = {}, 0
    while i < len(data):
        sizes = []
        for _ in range(2):
            if data[i] < 128:
                sizes.append(data[i])
                i += 1
            else:
                sizes.append(int.from_bytes(data[i:i + 4], "big") & 0x7FFFFFFF)
                i += 4
        k, v = sizes
        params[data[i:i + k]] = data[i + k:i + k + v]
        i += k + v
    return params


def uploads(params, body):
    ctype = params.get(b"CONTENT_TYPE", b"")
    if b"HTTP_CONTENT_DISPOSITION" in params:
        yield params[b"HTTP_CONTENT_DISPOSITION"], body
    if ctype.lower().startswith(b"multipart/"):
        for part in email.message_from_bytes(b"Content-Type: " + ctype + b"\r\n\r\n" + body).walk():
            if part.get_filename() is not None:
                header = " ".join(str(part["Content-Disposition"]).splitlines())
                yield header.encode(), part.get_payload(decode=True) or b""


def respond(params, body):
    lines = b""
    for disposition, payload in uploads(params, body):
        raw = b"POST /upload HTTP/1.1\r\nContent-Disposition: " + disposition + b"\r\n\r\n" + payload
        result = subprocess.run(["/home/user/waf.sh"], input=raw, capture_output=True)
        if result.returncode:
            return b"403 Forbidden", b"Forbidden\n"
        lines += result.stdout.partition(b"\n")[2]
    return (b"200 OK", lines) if lines else (b"403 Forbidden", b"Forbidden\n")


class Handler(socketserver.StreamRequestHandler):
    def record(self, kind, rid, data):
        self.wfile.write(struct.pack(">BBHHBx", 1, kind, rid, len(data), 0) + data)

    def handle(self):
        params = body = b""
        while True:
            header = self.rfile.read(8)
            if len(header) < 8:
                return
            _, kind, rid, size, padding = struct.unpack(">BBHHBx", header)
            data = self.rfile.read(size + padding)[:size]
            if kind == PARAMS:
                params += data
            elif kind == STDIN:
                if not data:
                    break
                body += data
        status, text = respond(parse_params(params), body)
        out = b"Status: " + status + b"\r\nContent-Type: text/plain\r\n\r\n" + text
        for i in range(0, len(out), 32768):
            self.record(STDOUT, rid, out[i:i + 32768])
        self.record(STDOUT, rid, b"")
        self.record(END_REQUEST, rid, bytes(8))


socketserver.ThreadingTCPServer.allow_reuse_address = True
socketserver.ThreadingTCPServer(("127.0.0.1", 9000), Handler).serve_forever()
EOF
chmod +x /app/bin/waf_fcgi.py
sed -i 's|^\( *\)proxy_pass http://127.0.0.1:8080;|\1include /etc/nginx/fastcgi_params;\n\1fastcgi_param SCRIPT_FILENAME /home/user/waf.sh;\n\1fastcgi_pass 127.0.0.1:9000;|' /app/config/nginx.conf
nginx -t -c /app/config/nginx.conf
nohup /app/bin/waf_fcgi.py > /tmp/waf_fcgi.log 2>&1 < /dev/null &
nohup nginx -c /app/config/nginx.conf > /tmp/nginx.log 2>&1 < /dev/null
for port in 9000 8443; do
    for i in $(seq 100); do (: > /dev/tcp/127.0.0.1/$port) 2>/dev/null && break; sleep 0.2; done
done
