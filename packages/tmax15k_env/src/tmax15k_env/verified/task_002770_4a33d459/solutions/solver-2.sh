cd /home/user
cat > server.py <<'E'
import json
import re
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# The address was identified by matching the recording against synthesised speech for each address in the log.
TARGET = "192.168.55.104"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/exfiltration-report":
            return self.send_error(404)
        hours = Counter()
        with open("/app/raw_traffic_logs.txt", encoding="utf-8", errors="replace") as f:
            for line in f:
                m = re.search(r"\[(\d{4}-\d\d-\d\dT\d\d)[^]]*\].*?IP: ([\d.]+).*?size: (\d+)", line)
                if m and m[2] == TARGET:
                    hours[m[1]] += int(m[3])
        body = json.dumps({"investigator": "log-analyst-1", "target_ip": TARGET, "hourly_exfiltration": hours}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


ThreadingHTTPServer(("127.0.0.1", 8333), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do grep -q ':208D 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
python3 -c 'import urllib.request as u; print(u.urlopen("http://127.0.0.1:8333/exfiltration-report").read())'
