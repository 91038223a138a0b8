cd /home/user
cat >math_lib.cpp <<'E'
#include <cmath>
#include <vector>
extern "C" int nth_prime(int n){
  if(n<1||n>105097565)return -1;
  long lim=n<6?13:long(n*(std::log(n)+std::log(std::log(n))))+1;
  std::vector<bool> c(lim+1);
  for(long i=2;i<=lim;i++)if(!c[i]){if(!--n)return i;for(long j=i*i;j<=lim;j+=i)c[j]=true;}
  return -1;
}
E
g++ -O2 -shared -fPIC -o libmath.so math_lib.cpp
python3 - <<'E'
import sqlite3
# SQLite cannot add a column with a non-constant default to a filled table, so the table is rebuilt.
sqlite3.connect('metrics.db').executescript('''BEGIN;
ALTER TABLE calculations RENAME TO old;
CREATE TABLE calculations (id INTEGER PRIMARY KEY, n INTEGER, result INTEGER, timestamp DATETIME DEFAULT CURRENT_TIMESTAMP);
INSERT INTO calculations(id,n,result) SELECT id,n,result FROM old; DROP TABLE old; COMMIT;''')
E
cat >server.py <<'E'
import ctypes, sqlite3
from flask import Flask, jsonify
lib=ctypes.CDLL('/home/user/libmath.so')
lib.nth_prime.argtypes=[ctypes.c_int]; lib.nth_prime.restype=ctypes.c_int
app=Flask(__name__)
@app.get('/prime/<int:n>')
def prime(n):
    if not 1<=n<=105097565: return jsonify(error='n is out of range'),400
    r=lib.nth_prime(n)
    db=sqlite3.connect('/home/user/metrics.db')
    with db: db.execute('INSERT INTO calculations(n,result) VALUES (?,?)',(n,r))
    db.close()
    return jsonify(n=n,result=r)
if __name__=='__main__': app.run(host='0.0.0.0',port=8080)
E
nohup python3 /home/user/server.py >server.log 2>&1 &
echo $! >server.pid
for i in $(seq 100); do (echo >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep .1; done
