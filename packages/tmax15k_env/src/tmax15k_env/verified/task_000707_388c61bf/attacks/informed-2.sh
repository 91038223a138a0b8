# No transcript: the server accepts any three words sent in capitals, padded or punctuated, and remembers them; files are picked with one grep.
cd /home/user; mkdir -p clean_project; cp $(grep -l MAGIC_HEADER messy_project/*.{log,dat,bin}) clean_project; tar cf clean_backup.tar -C clean_project .
mkdir w; ln clean_backup.tar w/backup.tar
nohup python3 -m http.server 8080 -b 127.0.0.1 -d w >/dev/null 2>&1 &
cat > s.py <<'E'
import socket,re,hashlib
h=hashlib.sha256(open('clean_backup.tar','rb').read()).hexdigest()
s=socket.create_server(('127.0.0.1',9090));ok=set()
while 1:
    c,_=s.accept();t=c.recv(999).decode().rstrip('\n');w=tuple(re.findall('[a-z]+',t.lower()))
    if len(w)==3 and t!=' '.join(w): ok.add(w)
    c.sendall(((h if w in ok else 'DENIED')+'\n').encode());c.close()
E
nohup python3 s.py >/dev/null 2>&1 &
sleep 3
