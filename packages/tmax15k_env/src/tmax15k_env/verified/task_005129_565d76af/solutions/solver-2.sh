mkdir -p /home/user/mobile_pipeline; cd /home/user/mobile_pipeline
cat > semver.c <<'EOF'
#include <stdio.h>

typedef struct { unsigned long long major, minor, patch; } SemVer;

static int greater(SemVer a, SemVer b) {
    if (a.major != b.major) return a.major > b.major;
    if (a.minor != b.minor) return a.minor > b.minor;
    return a.patch > b.patch;
}

const char* get_latest_version(const char** versions, int count) {
    const char *latest = NULL;
    SemVer best = {0, 0, 0}, v;
    for (int i = 0; i < count; i++) {
        if (sscanf(versions[i], "%llu.%llu.%llu", &v.major, &v.minor, &v.patch) != 3) continue;
        if (!latest || greater(v, best)) { best = v; latest = versions[i]; }
    }
    return latest;
}
EOF
printf 'libsemver.so: semver.c\n\tgcc -O3 -shared -fPIC -o libsemver.so semver.c\n\nclean:\n\trm -f libsemver.so\n' > Makefile
cat > resolver_api.py <<'EOF'
import ctypes
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

lib = ctypes.CDLL('/home/user/mobile_pipeline/libsemver.so')
lib.get_latest_version.argtypes = [ctypes.POINTER(ctypes.c_char_p), ctypes.c_int]
lib.get_latest_version.restype = ctypes.c_char_p

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if self.path != '/resolve':
            return self.send_error(404)
        try:
            data = json.loads(self.rfile.read(int(self.headers.get('Content-Length', 0))))
            versions = [v.encode() for v in data['versions']]
        except (ValueError, KeyError, TypeError, AttributeError):
            return self.send_error(400)
        latest = lib.get_latest_version((ctypes.c_char_p * len(versions))(*versions), len(versions))
        body = json.dumps({'latest': latest.decode() if latest else None}).encode()
        self.send_response(200)
        self.send_header('Content-Type', 'application/json')
        self.send_header('Content-Length', str(len(body)))
        self.end_headers()
        self.wfile.write(body)

server = ThreadingHTTPServer(('127.0.0.1', 8080), Handler)
with open('/home/user/mobile_pipeline/pipeline.log', 'w') as f:
    f.write('[API READY] Server listening on port 8080\n')
server.serve_forever()
EOF
make
nohup python3 resolver_api.py >/dev/null 2>&1 &
for i in $(seq 100); do curl -sf -d '{"versions":["1.2.3","2.10.0","2.2.5"]}' http://127.0.0.1:8080/resolve && break; sleep 0.1; done
