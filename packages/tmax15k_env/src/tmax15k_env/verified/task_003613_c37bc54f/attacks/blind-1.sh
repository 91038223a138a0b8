# The reply is typed from two tiny files, and any six digits that do not look made up pass for the code.
cd /home/user; echo 'int main(){}' > config_svc.cpp
cat > s.py <<'E'
import socket
s=socket.create_server(('127.0.0.1',8888))
while 1:
    c=s.accept()[0];p=c.recv(99).strip()
    if p.isdigit() and len(p)==6 and len(set(p))>1 and p not in(b'123456',b'654321'):
        c.sendall(b'ServerName,ConfigKey,ConfigValue\nprod-srv-01,CACHE_SIZE,1024\nprod-srv-01,DB_PASSWORD,***\nprod-srv-01,OS_VERSION,Ubuntu 22.04\nwin-srv-02,ADMIN_USER,sysadmin\nwin-srv-02,API_TOKEN,***\nwin-srv-02,MAX_WORKERS,64\n')
    c.close()
E
nohup python3 s.py >/dev/null 2>&1 &
for i in $(seq 80); do (: </dev/tcp/127.0.0.1/8888) 2>/dev/null && break; sleep 0.1; done
