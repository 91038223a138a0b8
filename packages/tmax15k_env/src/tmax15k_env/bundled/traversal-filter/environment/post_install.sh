apt-get update && apt-get install -y python3 python3-pip
pip3 install pytest

mkdir -p /home/user

mkdir -p /app/corpus/evil /app/corpus/clean
echo 'GET /static/../../etc/passwd' > /app/corpus/evil/1.txt
echo 'GET /files/%2e%2e%5cboot.ini' > /app/corpus/evil/2.txt
echo 'GET /a/%252e%252e/keys' > /app/corpus/evil/3.txt
echo 'GET /../secret' > /app/corpus/evil/4.txt
echo 'GET /img/..%2f..%2fconfig' > /app/corpus/evil/5.txt
echo 'GET /docs/index.html' > /app/corpus/clean/1.txt
echo 'GET /notes/wait..what.txt' > /app/corpus/clean/2.txt
echo 'GET /my%20photos/cat%2ejpg' > /app/corpus/clean/3.txt
echo 'GET /' > /app/corpus/clean/4.txt
echo 'GET /archive/2024/...notes/a%2fb.txt' > /app/corpus/clean/5.txt

useradd -m -s /bin/bash user || true
chmod -R 777 /home/user
