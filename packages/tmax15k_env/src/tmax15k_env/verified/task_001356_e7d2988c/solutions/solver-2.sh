python3 - <<'E'
p='/app/collector/collector.py'; s=open(p).read()
a,b=s.index('def decode_payload'),s.index('def worker')
s=s[:a]+'''def decode_payload(data):
    while data.startswith("layer:"):
        data = data[6:]
    if data.startswith("malformed:"):
        raise ValueError("Malformed payload")
    return data

'''+s[b:]
a,b=s.index('        # Concurrency'),s.index('def main')
s=s[:a]+'''        outcome = 'errors'
        try:
            decoded = decode_payload(item.decode('utf-8'))
            if decoded:
                r.set(decoded, "1")
                outcome = 'processed'
        except (ValueError, redis.RedisError) as e:
            print(e, file=sys.stderr)
        finally:
            with lock:
                stats[outcome] += 1
            q.task_done()

'''+s[b:]
s=s.replace('    sock.bind','    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8 << 20)\n    sock.bind').replace('recvfrom(1024)','recvfrom(65535)')
open(p,'w').write(s)
E
cat >/home/user/debugging_summary.txt <<'E'
1. decode_payload fell into infinite recursion on empty data. It now strips layers in a loop, so it always terminates.
2. A worker kept the lock after an exception, causing a deadlock. The lock is now a context manager that guards only the counters against a race condition.
3. The UDP receive buffer was enlarged so that bursts are not dropped.
E
cd /tmp; nohup bash /app/start_services.sh >/dev/null 2>&1
for i in $(seq 100); do grep -q ':15B3 ' /proc/net/udp && redis-cli ping >/dev/null 2>&1 && break; sleep .2; done
bash /app/run_malware.sh
last=-1; while n=$(redis-cli dbsize); [ "$n" != "$last" ]; do last=$n; sleep 1; done; echo $n
