cd /home/user
# The installed websockets release no longer passes a path to the handler.
sed -i 's/websocket, path)/websocket, path=None)/' ws_server.py
nohup python3 /home/user/ws_server.py >/tmp/ws.log 2>&1 &
for i in $(seq 50); do (: >/dev/tcp/127.0.0.1/9753) 2>/dev/null && break; sleep .2; done
cat >process_patches.sh <<'P'
#!/bin/bash
python3 - >/home/user/final_pipeline.patch <<'Q'
import re
from websockets.sync.client import connect
with connect('ws://127.0.0.1:9753') as w: s=w.recv()
target=lambda d:re.search(r'^\+\+\+ b/(.*)',d,re.M)[1]
ds=[d for d in re.split(r'(?m)^(?=--- .*\n\+\+\+ b/)',s) if d.strip()]
print(''.join(d for d in sorted(ds,key=target) if not(target(d).endswith('CMakeLists.txt') and re.search(r'(?m)^-(?!--).*native_camera',d))),end='')
Q
P
chmod +x process_patches.sh; ./process_patches.sh; grep +++ final_pipeline.patch
