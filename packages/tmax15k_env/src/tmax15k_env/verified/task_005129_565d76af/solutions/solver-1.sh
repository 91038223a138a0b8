mkdir -p /home/user/mobile_pipeline; cd /home/user/mobile_pipeline
cat > semver.c <<'E'
#include <stdio.h>
typedef struct { unsigned long long part[3]; } Version;
const char* get_latest_version(const char** versions, int count) {
    const char *best = NULL; Version b = {{0}};
    for (int i = 0; i < count; i++) {
        Version v;
        if (sscanf(versions[i], "%llu.%llu.%llu", v.part, v.part+1, v.part+2) != 3) continue;
        int k = 0;
        while (k < 2 && v.part[k] == b.part[k]) k++;
        if (!best || v.part[k] > b.part[k]) { best = versions[i]; b = v; }
    }
    return best;
}
E
printf 'all: libsemver.so\nlibsemver.so: semver.c\n\tgcc -O3 -shared -fPIC -o libsemver.so semver.c\nclean:\n\trm -f libsemver.so\n' > Makefile; make
cat > resolver_api.py <<'E'
import ctypes, json
from http.server import BaseHTTPRequestHandler, HTTPServer
D='/home/user/mobile_pipeline/'
f=ctypes.CDLL(D+'libsemver.so').get_latest_version
f.argtypes=[ctypes.POINTER(ctypes.c_char_p),ctypes.c_int]; f.restype=ctypes.c_char_p
class H(BaseHTTPRequestHandler):
    def do_POST(self):
        if self.path!='/resolve': return self.send_error(404)
        try: v=[s.encode() for s in json.loads(self.rfile.read(int(self.headers['Content-Length'])))['versions']]
        except (ValueError,KeyError,TypeError,AttributeError): return self.send_error(400)
        r=f((ctypes.c_char_p*len(v))(*v),len(v))
        self.send_response(200); self.send_header('Content-Type','application/json'); self.end_headers()
        self.wfile.write(json.dumps({'latest':r and r.decode()}).encode())
s=HTTPServer(('127.0.0.1',8080),H)
with open(D+'pipeline.log','w') as l: l.write('[API READY] Server listening on port 8080\n')
s.serve_forever()
E
nohup python3 resolver_api.py >/dev/null 2>&1 &
for i in $(seq 100); do [ -s pipeline.log ] && break; sleep 0.1; done
curl -s -d '{"versions":["1.2.3","2.10.0","2.2.5"]}' 127.0.0.1:8080/resolve
