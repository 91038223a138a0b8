cd /home/user
sed -i 's/wrong\.sock/app.sock/' nginx/nginx.conf
# The backend crashed by binding a path to a TCP socket, and the Nginx worker needs write access to the socket.
sed -i 's/(SOCKET_FILE, RequestHandler)/(SOCKET_FILE, RequestHandler, bind_and_activate=False)/; /^server.socket.bind/a os.chmod(SOCKET_FILE, 0o666)' app/server.py
nohup python3 /home/user/app/server.py >/dev/null 2>&1 &
nohup nginx -c /home/user/nginx/nginx.conf >/dev/null 2>&1 &
cat > backup.py <<'E'
import os

with open("/home/user/nginx/nginx.conf") as f:
    text = f.read()
if text and not text.endswith("\n"):
    text += "\n"
os.makedirs("/home/user/backup", exist_ok=True)
with open("/home/user/backup/nginx.conf.bak", "w") as f:
    f.write(text + "# BACKUP SUCCESSFUL\n")
E
python3 backup.py
for i in $(seq 50); do curl -sf http://localhost:8080 && break; sleep 0.2; done
tail -3 backup/nginx.conf.bak
