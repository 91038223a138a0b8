#!/bin/bash
set -e
cd /home/user
cd /home/user/project
python3 -m grpc_tools.protoc -Iproto --python_out=. --grpc_python_out=. proto/calc.proto
python3 - <<'E'
s = open('server.py').read()
s = s.replace('import time\n', 'import ast\nimport collections\nimport math\nimport operator\nimport re\nimport threading\nimport time\n', 1)
s = s[:s.index('class RateLimiter')] + '''class RateLimiter:
    """Thread-safe rolling window, kept separately for each client."""
    def __init__(self, limit=5, window=1.0):
        self.limit, self.window = limit, window
        self.history = collections.defaultdict(collections.deque)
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

OPS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
       ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv,
       ast.Pow: math.pow,  # float power overflows rather than running forever
       ast.UAdd: operator.pos, ast.USub: operator.neg}

def calculate(node):
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return node.value
    if isinstance(node, ast.BinOp):
        return OPS[type(node.op)](calculate(node.left), calculate(node.right))
    if isinstance(node, ast.UnaryOp):
        return OPS[type(node.op)](calculate(node.operand))
    raise ValueError("unsupported expression")

''' + s[s.index('limiter = '):]
s = s[:s.index('        # Vulnerable')] + r'''        try:
            expr = base64.b64decode(request.b64_expression, validate=True).decode('utf-8')
        except ValueError:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Malformed payload")
        if len(expr) > 50:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Expression too long")
        if not re.fullmatch(r'[0-9+\-*/().\s]+', expr, re.ASCII):
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Invalid characters")
        try:
            result = float(calculate(ast.parse(' '.join(expr.split()), mode='eval').body))
        except Exception:
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "Evaluation failed")

''' + s[s.index('        return calc_pb2.Calc'):]
open('server.py', 'w').write(s)
E
nohup python3 /home/user/project/server.py > /tmp/calc.log 2>&1 < /dev/null &
for i in $(seq 100); do (: > /dev/tcp/127.0.0.1/50051) 2>/dev/null && break; sleep 0.2; done
