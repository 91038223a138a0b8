cd /home/user
cat > processor.py <<'E'
import json, multiprocessing, socket, threading, time, uuid
import redis

KEYS = {'id', 'timestamp', 'service', 'level', 'msg'}

def parse(raw):
    try:
        log = json.loads(raw)
        if isinstance(log, dict) and set(log) == KEYS and log['level'] in ('INFO', 'WARN', 'CRITICAL') and uuid.UUID(log['id']).version == 4:
            return log
    except (ValueError, TypeError, AttributeError):
        pass

def worker(alerts):
    r = redis.Redis()
    while True:
        try:
            item = r.brpop('raw_logs', 1)
            log = item and parse(item[1])
            if log:
                r.hincrby('metrics:counts', f"{log['service']}_{log['level']}", 1)
                if log['level'] == 'CRITICAL':
                    alerts.put(item[1] + b'\n')
        except redis.RedisError:
            time.sleep(0.2)

def main():
    alerts = multiprocessing.Queue()
    for _ in range(3):
        multiprocessing.Process(target=worker, args=(alerts,), daemon=True).start()
    server = socket.create_server(('127.0.0.1', 9000))
    clients = []
    def accept():
        while True:
            client = server.accept()[0]
            client.settimeout(2)
            clients.append(client)
    threading.Thread(target=accept, daemon=True).start()
    while True:
        line = alerts.get()
        for client in list(clients):
            try:
                client.sendall(line)
            except OSError:
                clients.remove(client)
                client.close()

if __name__ == '__main__':
    main()
E
up() { (: </dev/tcp/127.0.0.1/$1) 2>/dev/null; }
await() { for i in $(seq 150); do up $1 && break; sleep 0.1; done; }
up 6379 || { nohup redis-server --save '' --dir /tmp >/dev/null 2>&1 & }
await 6379
up 8080 || { nohup python3 /app/api.py >/dev/null 2>&1 & }
pgrep -f 'python3? /app/emitter[.]py' >/dev/null || { nohup python3 /app/emitter.py >/dev/null 2>&1 & }
nohup python3 /home/user/processor.py >/dev/null 2>&1 &
await 8080; await 9000
