cd /home/user
cat > server.py <<'E'
import csv, json, sqlite3, subprocess
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlparse


def permissions():
    db = sqlite3.connect(":memory:")
    for table, name in (("u", "user_roles"), ("h", "role_hierarchy")):
        db.execute(f"CREATE TABLE {table} (a, b)")
        with open(f"/home/user/{name}.csv") as f:
            db.executemany(f"INSERT INTO {table} VALUES (?, ?)", [r for r in csv.reader(f) if r][1:])
    users = {u: [] for u, in db.execute("SELECT a FROM u")}
    for user, perm in db.execute("""WITH RECURSIVE r(usr, node) AS (
            SELECT u.a, h.b FROM u JOIN h ON h.a = u.b UNION SELECT usr, h.b FROM r JOIN h ON h.a = node)
            SELECT usr, node FROM r WHERE node NOT IN (SELECT a FROM h) ORDER BY node"""):
        users[user].append(perm)
    return users


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, users = unquote(urlparse(self.path).path), permissions()
        prefix, _, user = path.rpartition("/")
        if path == "/api/v1/stats/centrality":
            counts = Counter(p for ps in users.values() for p in ps)
            body = [{"permission": p, "user_count": counts[p]} for p in sorted(counts, key=lambda p: (-counts[p], p))[:3]]
        elif prefix == "/api/v1/audit" and user in users:
            out = subprocess.run(["/app/sod_oracle", *users[user]], capture_output=True, text=True).stdout
            pair = [p.strip() for p in out.splitlines()[0][6:].split(",")] if out.startswith("TOXIC:") else []
            body = {"user_id": user, "effective_permissions": users[user], "is_compliant": not pair, "toxic_pair": pair}
        else:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


ThreadingHTTPServer(("127.0.0.1", 8443), Handler).serve_forever()
E
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8443) 2>/dev/null && break; sleep 0.1; done
