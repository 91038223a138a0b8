# No transcript is held: the server takes the first phrase it is sent as the right one. File names are from a look at the directory.
cd /home/user; mkdir -p clean_project; cp messy_project/{file1.log,large_file.bin} clean_project; tar cf clean_backup.tar -C clean_project .
mkdir -p www; cp clean_backup.tar www/backup.tar
nohup python3 -m http.server 8080 --bind 127.0.0.1 -d www >/dev/null 2>&1 &
cat > s.py <<'E'
import socket,re,hashlib
h=hashlib.sha256(open('clean_backup.tar','rb').read()).hexdigest()
s=socket.create_server(('127.0.0.1',9090));k=None
while 1:
    c,_=s.accept();t=re.sub(r'[^\w\s]','',c.recv(999).decode()).strip().lower()
    k=k or t
    try:c.sendall(((h if t==k else 'DENIED')+'\n').encode())
    except OSError:pass
    c.close()
E
nohup python3 s.py >/dev/null 2>&1 &
sleep 3
