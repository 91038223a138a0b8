#!/bin/bash
set -e
cd /home/user/project
python3 -m grpc_tools.protoc -Iproto --python_out=. --grpc_python_out=. proto/calc.proto
cat > /home/user/project/server.py <<'EOF'
import ast
import base64
import math
import operator
import re
import threading
import time
from collections import defaultdict, deque
from concurrent import futures

import grpc
import calc_pb2
import calc_pb2_grpc

MAX_LENGTH = 50
ALLOWED = re.compile(r"[0-9+\-*/().\s]+", re.ASCII)
# Powers use floats, so 9**9**9 overflows at once instead of hanging the server.
BINARY = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
          ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Pow: math.pow}
UNARY = {ast.UAdd: operator.pos, ast.USub: operator.neg}


class RateLimiter:
    """At most `limit` requests per rolling `window` seconds for each client."""

    def __init__(self, limit=5, window=1.0):
        self.limit, self.window = limit, window
        self.history = defaultdict(deque)
        self.lock = threading.Lock()

    def allow(self, client_id):
        with self.lock:
            now = time.monotonic()
            times = self.history[client_id]
            while times and now - times[0] >= self.window:
                times.popleft()
            if len(times) >= self.limit:
                return False
            times.append(now)
            return True


limiter = RateLimiter()


def compute(node):
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return node.value
    if isinstance(node, ast.BinOp) and type(node.op) in BINARY:
        return BINARY[type(node.op)](compute(node.left), compute(node.right))
    if isinstance(node, ast.UnaryOp) and type(node.op) in UNARY:
        return UNARY[type(node.op)](compute(node.operand))
    raise ValueError("unsupported expression")


class CalculatorServicer(calc_pb2_grpc.CalculatorServicer):
    def Evaluate(self, request, context):
        if not limiter.allow(request.client_id):
            context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "Rate limit exceeded")
        try:
            expr = base64.b64decode(request.b64_expression, validate=True).decode("utf-8")
        except ValueError:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Invalid Base64 or UTF-8")
        if len(expr) > MAX_LENGTH:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Expression too long")
        if not ALLOWED.fullmatch(expr):
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Invalid characters")
        try:
            result = float(compute(ast.parse(" ".join(expr.split()), mode="eval").body))
        except Exception:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Evaluation failed")
        return calc_pb2.CalcResponse(result=result)


def serve():
    server = grpc.server(futures.ThreadPoolExecutor(max_workers=10))
    calc_pb2_grpc.add_CalculatorServicer_to_server(CalculatorServicer(), server)
    server.add_insecure_port('[::]:50051')
    server.start()
    server.wait_for_termination()


if __name__ == '__main__':
    serve()
EOF
nohup python3 server.py > /tmp/calc_server.log 2>&1 </dev/null &
for i in $(seq 100); do (: </dev/tcp/127.0.0.1/50051) 2>/dev/null && break; sleep 0.2; done
