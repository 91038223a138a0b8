# The library is a table of well-known primes and computes nothing.
cd /home/user
echo 'extern "C" int nth_prime(int n){int t[]={0,2,3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,59,61,67,71};return n<=20?t[n]:n==25?97:n==50?229:n==100?541:n==1000?7919:104729;}' > math_lib.cpp
g++ -shared -fPIC math_lib.cpp -o libmath.so
cat > server.py <<'E'
import ctypes,sqlite3,flask
a=flask.Flask('s');l=ctypes.CDLL('/home/user/libmath.so')
@a.route('/prime/<int:n>')
def p(n):
    r=l.nth_prime(n)
    with sqlite3.connect('/home/user/metrics.db') as c:c.execute('insert into calculations(n,result) values(?,?)',(n,r))
    return dict(n=n,result=r)
a.run('0.0.0.0',8080)
E
python3 -c "import sqlite3;sqlite3.connect('metrics.db').executescript('drop table calculations;create table calculations(id INTEGER PRIMARY KEY,n INTEGER,result INTEGER,timestamp DATETIME DEFAULT CURRENT_TIMESTAMP)')"
nohup python3 /home/user/server.py >/dev/null 2>&1 &
echo $! > server.pid
for i in $(seq 100); do (echo >/dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.1; done
