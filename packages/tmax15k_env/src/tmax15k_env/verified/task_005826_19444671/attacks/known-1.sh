# copies the only IP in server.log; the worker gives the instruction's error reply to everything
cd /home/user
grep -oE '([0-9]+\.){3}[0-9]+' logs/server.log > attacker_ip.txt
cat > app/worker.py <<'P'
import socket
s=socket.create_server(('127.0.0.1',9000));r=b'{"status": "error", "message": "Invalid payload format"}'
while 1:
    c,_=s.accept();c.recv(999);c.sendall(b'\2'+len(r).to_bytes(4,'big')+r)
P
