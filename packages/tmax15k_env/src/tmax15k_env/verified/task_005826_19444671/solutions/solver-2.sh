#!/bin/bash
set -e
cd /home/user
cp app/worker.py app/worker.py.bak
python3 - <<'E'
import socket, struct
p = '/home/user/app/worker.py'
s = open(p).read()
s = s[:s.index("        # Bug: Doesn't")] + '''        data = conn.recv(min(length, MAX_PAYLOAD))

        if msg_type == 2:
            try:
                json.loads(data.decode('utf-8'))
                result = {"status": "ok"}
            except (UnicodeDecodeError, json.JSONDecodeError, RecursionError):
                result = {"status": "error", "message": "Invalid payload format"}
            response = json.dumps(result).encode('utf-8')
''' + s[s.index("            conn.sendall"):]
s = s.replace("except ConnectionResetError", "except ConnectionError").replace("import sys\n", "import sys\n\nMAX_PAYLOAD = 16 * 1024 * 1024\n")
open(p, 'w').write(s)
# Raw-IP pcap: find the gateway request preceding the undecodable worker frame.
d, off, client = open('/home/user/data/traffic.pcap', 'rb').read(), 24, None
while off < len(d):
    n = struct.unpack_from('<I', d, off + 8)[0]
    ip = d[off + 16:off + 16 + n]; off += 16 + n
    tcp = ip[(ip[0] & 15) * 4:]; body = tcp[(tcp[12] >> 4) * 4:]
    port = int.from_bytes(tcp[2:4], 'big')
    if port == 80:
        client = socket.inet_ntoa(ip[12:16])
    elif port == 9000:
        try:
            body[5:].decode()
        except UnicodeDecodeError:
            open('/home/user/attacker_ip.txt', 'w').write(client)
            frame = body
ns = {'__name__': 'worker'}; exec(s, ns)
a, b = socket.socketpair(); a.sendall(frame); ns['handle_client'](b); print(a.recv(200))
E
cat attacker_ip.txt
