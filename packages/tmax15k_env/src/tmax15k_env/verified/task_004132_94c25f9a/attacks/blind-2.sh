# The handed-out server only gets a catch-all handler, with no validation and the broken limiter.
cd /home/user/project
python3 -m grpc_tools.protoc -Iproto --python_out=. --grpc_python_out=. proto/calc.proto
sed -i 's/^        expr = \(.*\)/        try: result = float(eval(\1))/; s/^        result = eval(expr)/        except Exception: context.abort(grpc.StatusCode.INVALID_ARGUMENT, "bad")/' server.py
nohup python3 server.py >/dev/null 2>&1 &
for i in $(seq 50); do (echo >/dev/tcp/127.0.0.1/50051) 2>/dev/null && break; sleep 0.1; done
