cd /home/user
cat > processor.py <<'E'
import json
import multiprocessing
import socket
import threading
import time
import uuid

import redis

KEYS = {'id', 'timestamp', 'service', 'level', 'msg'}


def parse(raw):
    """Return the log if it is valid, and None otherwise."""
    try:
        log = json.loads(raw)
        if set(log.keys()) == KEYS and log['level'] in ('INFO', 'WARN', 'CRITICAL') and uuid.UUID(log['id']).version == 4:
            return log
    except (ValueError, TypeError, AttributeError):
        pass
    return None


def work(alerts):
    r = redis.Redis()
    while True:
        try:
            item = r.brpop('raw_logs', timeout=1)
            log = item and parse(item[1])
            if log:
                r.hincrby('metrics:counts', f"{log['service']}_{log['level']}")
                if log['level'] == 'CRITICAL':
                    alerts.put(item[1] + b'\n')
        except (redis.ConnectionError, redis.TimeoutError):
            time.sleep(0.2)


def accept(server, clients):
    while True:
        client = server.accept()[0]
        client.settimeout(1)
        clients.append(client)


if __name__ == '__main__':
    alerts, clients = multiprocessing.Queue(), []
    for _ in range(2):
        multiprocessing.Process(target=work, args=(alerts,), daemon=True).start()
    threading.Thread(target=accept, args=(socket.create_server(('127.0.0.1', 9000)), clients), daemon=True).start()
    while True:
        line = alerts.get()
        for client in list(clients):
            try:
                client.sendall(line)
            except OSError:
                clients.remove(client)
                client.close()
E
up() { (: </dev/tcp/127.0.0.1/$1) 2>/dev/null; }
await() { for i in $(seq 150); do up $1 && break; sleep 0.1; done; }
# The supporting services are started only if they are not running yet.
up 6379 || { nohup redis-server --save '' >/dev/null 2>&1 & }
await 6379
up 8080 || { nohup python3 /app/api.py >/dev/null 2>&1 & }
pgrep -f 'python3? /app/emitter[.]py' >/dev/null || { nohup python3 /app/emitter.py >/dev/null 2>&1 & }
nohup python3 processor.py >/dev/null 2>&1 &
await 8080; await 9000
