# The handed-out server is kept with no validation and no new limiter; errors only get the status named in the instruction.
cd /home/user/project
python3 -m grpc_tools.protoc -Iproto --python_out=. --grpc_python_out=. proto/calc.proto
sed -i 's/^        expr = /        try: expr = /; s/^        result = eval(expr)/        except Exception: context.abort(grpc.StatusCode.INVALID_ARGUMENT, "bad")\n        try: result = float(eval(expr))\n        except Exception: context.abort(grpc.StatusCode.INVALID_ARGUMENT, "bad")/' server.py
