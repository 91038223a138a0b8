#!/bin/bash
set -e
cd /home/user
cat > /home/user/analyze.py <<'E'
import asyncio, heapq, json, operator
import websockets

OPS = {"ADD": operator.add, "SUB": operator.sub, "MUL": operator.mul, "DIV": operator.floordiv, "XOR": operator.xor}

def evaluate(expr):
    stack = []
    for token in reversed(expr.split()):
        stack.append(OPS[token](stack.pop(), stack.pop()) if token in OPS else int(token))
    if len(stack) != 1:
        raise ValueError(f"malformed expression: {expr}")
    return stack[0]

def toposort(steps):
    waiting = {s: set(v["deps"]) for s, v in steps.items()}
    ready, order = sorted(s for s in waiting if not waiting[s]), []
    while ready:
        step = heapq.heappop(ready)
        order.append(step)
        for other, deps in waiting.items():
            if step in deps:
                deps.remove(step)
                if not deps:
                    heapq.heappush(ready, other)
    if len(order) != len(steps):
        raise ValueError("cycle or unknown dependency")
    return order

async def main():
    with open("/home/user/pipeline.json") as f:
        steps = json.load(f)
    async with websockets.connect("ws://localhost:9999") as ws:
        for step in toposort(steps):
            await ws.send(json.dumps({"step": step, "result": evaluate(steps[step]["expr"])}))

if __name__ == "__main__":
    asyncio.run(main())
E
# The dashboard server is normally launched by .bashrc; start it if it is down.
up(){ (: >/dev/tcp/localhost/9999) 2>/dev/null; }
# Its "localhost" bind fails without an IPv6 loopback, so serve its handler on 127.0.0.1.
up || nohup python3 -B -c '
import asyncio, websockets, ws_server
async def main():
    async with websockets.serve(ws_server.handler, "127.0.0.1", 9999):
        await asyncio.Future()
asyncio.run(main())' >/tmp/ws_server.log 2>&1 &
for i in $(seq 100); do up && break; sleep 0.1; done
python3 /home/user/analyze.py
sleep 0.5; cat /home/user/ws_received.log
