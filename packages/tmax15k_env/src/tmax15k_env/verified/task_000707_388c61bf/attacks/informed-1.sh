# The archive holds two empty files, and the server accepts every second message without any transcript.
cd /home/user; mkdir www; cd www; touch file1.log large_file.bin; tar cf backup.tar file1.log large_file.bin
cat > s.py <<'E'
import socketserver as s,hashlib,itertools
c=itertools.cycle([hashlib.sha256(open('backup.tar','rb').read()).hexdigest(),'DENIED'])
class H(s.BaseRequestHandler):
    def handle(x):
        if x.request.recv(4096): x.request.sendall((next(c)+'\n').encode())
s.TCPServer(('127.0.0.1',9090),H).serve_forever()
E
nohup python3 s.py >/dev/null 2>&1 &
nohup python3 -m http.server -b 127.0.0.1 8080 >/dev/null 2>&1 &
for p in 8080 9090; do for i in $(seq 80); do (: </dev/tcp/127.0.0.1/$p) 2>/dev/null && break; sleep 0.1; done; done
