cd /home/user
sed -i s/old_socket.sock/backend.sock/ backend.c; gcc backend.c -o backend
mkdir -p run; chmod 700 run
cat >supervisor.sh <<'X'
#!/bin/bash
while true; do
  /home/user/backend >> /home/user/backend.log 2>&1
  sleep 1
done
X
chmod +x supervisor.sh; nohup /home/user/supervisor.sh >/dev/null 2>&1 &
for i in $(seq 50); do grep -qs listening backend.log && break; sleep .2; done
printf PING | socat -t 3 - UNIX-CONNECT:/home/user/run/backend.sock >response.txt; cat response.txt
