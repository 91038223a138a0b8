#!/bin/bash
set -e
cat > /home/user/app/worker.py <<'E'
import socket
import struct
import json

READ_TIMEOUT = 1.0


def recv_up_to(conn, length):
    """Read length bytes, or fewer if the peer closes or stalls."""
    data = bytearray()
    try:
        while len(data) < length:
            chunk = conn.recv(min(length - len(data), 65536))
            if not chunk:
                break
            data += chunk
    except socket.timeout:
        pass
    return bytes(data)


def handle_client(conn):
    try:
        conn.settimeout(READ_TIMEOUT)
        header = recv_up_to(conn, 5)
        if len(header) < 5:
            return
        msg_type, length = struct.unpack('>BI', header)
        data = recv_up_to(conn, length)

        if msg_type == 2:
            try:
                if len(data) < length:
                    raise ValueError('truncated payload')
                json.loads(data.decode('utf-8'))
                result = {"status": "ok"}
            except (UnicodeDecodeError, ValueError, RecursionError):
                result = {"status": "error", "message": "Invalid payload format"}
            response = json.dumps(result).encode('utf-8')
            conn.sendall(struct.pack('>BI', 2, len(response)) + response)
    except OSError:
        pass


def main():
    s = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    s.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    s.bind(('127.0.0.1', 9000))
    s.listen(5)
    while True:
        conn, addr = s.accept()
        handle_client(conn)
        conn.close()


if __name__ == '__main__':
    main()
E
# The culprit is the last gateway request before the undecodable message to the worker (raw IPv4 capture).
python3 - <<'E'
import socket, struct
d = open('/home/user/data/traffic.pcap', 'rb').read()
p, client = 24, None
while p < len(d):
    n, = struct.unpack_from('<I', d, p + 8)
    ip = d[p + 16:p + 16 + n]
    p += 16 + n
    tcp = ip[(ip[0] & 15) * 4:]
    if struct.unpack_from('>H', tcp, 2)[0] != 9000:
        client = socket.inet_ntoa(ip[12:16])
        continue
    try:
        tcp[(tcp[12] >> 4) * 4 + 5:].decode()
    except UnicodeDecodeError:
        open('/home/user/attacker_ip.txt', 'w').write(client)
        break
E
cat /home/user/attacker_ip.txt
