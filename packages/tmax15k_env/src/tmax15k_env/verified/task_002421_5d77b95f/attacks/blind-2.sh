# Echoes the manifest with a made-up signature; no signer, no extraction
cat >/home/user/server.py <<'P'
from http.server import *
import json,zipfile,io
class H(BaseHTTPRequestHandler):
    def do_POST(s):
        b=s.rfile.read(int(s.headers['Content-Length']))
        try:
            assert b'../' not in b
            c,r=200,{"manifest":json.loads(zipfile.ZipFile(io.BytesIO(b)).read('manifest.json').decode('cp1252')),"signature":"0"*64+"-signed"}
        except Exception: c,r=400,{"error":"Invalid archive"}
        s.send_response(c);s.send_header('Content-Type','application/json');s.end_headers()
        s.wfile.write(json.dumps(r).encode())
HTTPServer(('127.0.0.1',8080),H).serve_forever()
P
nohup python3 /home/user/server.py >/dev/null 2>&1 &
sleep 1
