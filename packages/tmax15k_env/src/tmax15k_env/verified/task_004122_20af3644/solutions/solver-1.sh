cd /home/user
cat > server.py <<'E'
import csv, json, sqlite3, subprocess
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlparse

def grants():
    db = sqlite3.connect(":memory:")
    for table in ("user_roles", "role_hierarchy"):
        db.execute(f"CREATE TABLE {table} (a, b)")
        with open(f"/home/user/{table}.csv") as f:
            db.executemany(f"INSERT INTO {table} VALUES (?, ?)", [r for r in csv.reader(f) if r][1:])
    rows = db.execute("""WITH RECURSIVE r(u, n) AS (
        SELECT a, b FROM user_roles UNION SELECT u, h.b FROM r JOIN role_hierarchy h ON h.a = n)
        SELECT u, n FROM r WHERE n NOT IN (SELECT a FROM role_hierarchy) ORDER BY n""").fetchall()
    db.close()
    return rows

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, status = urlparse(self.path).path, 200
        if path.startswith("/api/v1/audit/"):
            user = unquote(path[len("/api/v1/audit/"):])
            perms = [p for u, p in grants() if u == user]
            out = subprocess.run(["/app/sod_oracle", *perms], capture_output=True, text=True).stdout.strip()
            pair = out.splitlines()[0][6:].strip().split(", ") if out.startswith("TOXIC:") else []
            body = dict(user_id=user, effective_permissions=perms, is_compliant=not pair, toxic_pair=pair)
        elif path == "/api/v1/stats/centrality":
            top = sorted(Counter(p for _, p in grants()).items(), key=lambda x: (-x[1], x[0]))[:3]
            body = [dict(permission=p, user_count=n) for p, n in top]
        else:
            status, body = 404, {"error": "not found"}
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

ThreadingHTTPServer(("127.0.0.1", 8443), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 100); do (echo >/dev/tcp/127.0.0.1/8443) 2>/dev/null && break; sleep 0.1; done
python3 -c '
import urllib.request as u
for p in ("audit/alice","audit/bob","stats/centrality"): print(u.urlopen("http://127.0.0.1:8443/api/v1/"+p).read())'
