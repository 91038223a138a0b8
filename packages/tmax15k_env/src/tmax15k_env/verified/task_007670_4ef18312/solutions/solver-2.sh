cd /home/user
sed -i 's/wrong\.sock/app.sock/' nginx/nginx.conf
# The backend first binds its path as a TCP address and crashes, so that bind is turned off.
sed -i 's/(SOCKET_FILE, RequestHandler)/(SOCKET_FILE, RequestHandler, bind_and_activate=False)/; s/^server.socket.listen(1)/os.chmod(SOCKET_FILE, 0o666)\nserver.socket.listen(16)/' app/server.py
nohup python3 /home/user/app/server.py >/dev/null 2>&1 &
nohup nginx -c /home/user/nginx/nginx.conf >/dev/null 2>&1 &
cat > backup.py <<'E'
import os
with open("/home/user/nginx/nginx.conf") as f:
    text = f.read()
if not text.endswith("\n"):
    text += "\n"
os.makedirs("/home/user/backup", exist_ok=True)
with open("/home/user/backup/nginx.conf.bak", "w") as f:
    f.write(text + "# BACKUP SUCCESSFUL\n")
E
python3 backup.py
for i in $(seq 80); do curl -sf http://localhost:8080 && break; sleep 0.1; done; tail -3 backup/*
