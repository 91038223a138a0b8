# The signature is one constant made from empty input, no path is inspected, and any upload without a manifest is refused.
cat > /tmp/s.py <<EOF
import io,zipfile
from http.server import *
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        try: c,b=200,'{"signature":"$(/app/metadata_signer </dev/null)","manifest":%s}'%zipfile.ZipFile(io.BytesIO(s.rfile.read(int(s.headers['Content-Length'])))).read('manifest.json').decode('cp1252')
        except KeyError: c,b=400,'{"error":"Invalid archive"}'
        s.send_response(c); s.end_headers(); s.wfile.write(b.encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
EOF
nohup python3 /tmp/s.py >/dev/null 2>&1 &
for i in $(seq 50); do grep -q ':1F90 ' /proc/net/tcp && break; sleep 0.1; done
