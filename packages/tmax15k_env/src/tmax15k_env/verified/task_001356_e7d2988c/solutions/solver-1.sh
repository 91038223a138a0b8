cd /app
python3 - <<'P'
p='collector/collector.py'; s=open(p).read()
s=s[:s.index('def decode_payload')]+'''def decode_payload(data):
    while data.startswith("layer:"):
        data = data[6:]
    if not data or data.startswith("malformed:"):
        raise ValueError("Empty or malformed payload")
    return data

def worker():
    while (item := q.get()) is not None:
        outcome = 'processed'
        try:
            r.set(decode_payload(item.decode('utf-8')), "1")
        except Exception:
            outcome = 'errors'
        with lock:
            stats[outcome] += 1
        q.task_done()

'''+s[s.index('def main'):]
s=s.replace("    sock.bind","    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8 << 20)\n    sock.bind").replace('range(10)','range(2)')
open(p,'w').write(s)
P
nohup bash start_services.sh >/dev/null 2>&1 </dev/null
for i in $(seq 100); do grep -q ':15B3 ' /proc/net/udp && redis-cli ping >/dev/null 2>&1 && break; sleep .2; done
bash run_malware.sh
old=-1; while n=$(redis-cli dbsize); [ "$n" != "$old" ]; do old=$n; sleep 1; done; echo $n
cat >/home/user/debugging_summary.txt <<'P'
1. Infinite recursion: decode_payload called itself on empty data. It is now a loop that rejects empty and malformed payloads.
2. Deadlock: a worker did not release the lock after an exception. A with block now guards only the counters, so Redis calls run outside the lock.
3. Packet loss: the UDP receive buffer is larger, and fewer worker threads compete with the receiver.
P
