cd /home/user
cat > math_lib.cpp <<'E'
#include <cmath>
#include <vector>
extern "C" int nth_prime(int n) {
    if (n < 1 || n > 105097565) return -1;
    size_t limit = n < 6 ? 13 : n * (std::log(n) + std::log(std::log(n))) + 1;
    std::vector<bool> composite(limit + 1);
    for (size_t i = 2; i <= limit; i++) {
        if (composite[i]) continue;
        if (--n == 0) return i;
        for (size_t j = i * i; j <= limit; j += i) composite[j] = true;
    }
    return -1;
}
E
g++ -O2 -shared -fPIC -o libmath.so math_lib.cpp
python3 - <<'E'
import sqlite3
sqlite3.connect("metrics.db").executescript("""BEGIN;
CREATE TABLE migrated (id INTEGER PRIMARY KEY, n INTEGER, result INTEGER, timestamp DATETIME DEFAULT CURRENT_TIMESTAMP);
INSERT INTO migrated (id, n, result) SELECT id, n, result FROM calculations;
DROP TABLE calculations; ALTER TABLE migrated RENAME TO calculations; COMMIT;""")
E
cat > server.py <<'E'
import ctypes, sqlite3
from contextlib import closing
from flask import Flask, jsonify
lib = ctypes.CDLL("/home/user/libmath.so")
lib.nth_prime.argtypes = [ctypes.c_int]
lib.nth_prime.restype = ctypes.c_int
app = Flask(__name__)

@app.route("/prime/<int:n>")
def prime(n):
    if not 1 <= n <= 105097565:
        return jsonify(error="n is out of range"), 400
    result = lib.nth_prime(n)
    with closing(sqlite3.connect("/home/user/metrics.db")) as db, db:
        db.execute("INSERT INTO calculations (n, result) VALUES (?, ?)", (n, result))
    return jsonify(n=n, result=result)

if __name__ == "__main__":
    app.run(host="0.0.0.0", port=8080)
E
nohup python3 server.py >/dev/null 2>&1 &
echo $! > server.pid
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
