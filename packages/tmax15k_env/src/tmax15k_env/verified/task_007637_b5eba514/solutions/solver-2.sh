#!/bin/bash
set -e
cd /home/user
up() { (echo > /dev/tcp/localhost/9999) 2>/dev/null; }
# The dashboard is normally started from .bashrc; start it if it is not running.
# It cannot bind ::1 here (no IPv6), so run its unmodified handler on 127.0.0.1.
cat > run_ws_ipv4.py <<'E'
import asyncio, websockets
from ws_server import handler


async def main():
    async with websockets.serve(handler, "127.0.0.1", 9999):
        await asyncio.Future()

asyncio.run(main())
E
up || { nohup python3 /home/user/run_ws_ipv4.py > /tmp/ws_server.log 2>&1 & }
for i in $(seq 50); do up && break; sleep 0.2; done
cat > analyze.py <<'E'
import asyncio, heapq, json, operator
import websockets

OPS = {"ADD": operator.add, "SUB": operator.sub, "MUL": operator.mul, "DIV": operator.floordiv, "XOR": operator.xor}


def evaluate(expr):
    stack = []
    for tok in reversed(expr.split()):
        stack.append(OPS[tok](stack.pop(), stack.pop()) if tok in OPS else int(tok))
    (result,) = stack
    return result


def toposort(steps):
    waiting = {k: set(v["deps"]) for k, v in steps.items()}
    ready, order = sorted(k for k, d in waiting.items() if not d), []
    while ready:
        step = heapq.heappop(ready)
        order.append(step)
        for k, deps in waiting.items():
            if step in deps:
                deps.remove(step)
                if not deps:
                    heapq.heappush(ready, k)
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
python3 analyze.py; sleep 0.5; cat ws_received.log
