#!/bin/bash
set -e
cd /home/user/release_prep
patch billing_core.c < discount_fix.patch
gcc -shared -fPIC -o libbilling.so billing_core.c
# grpcio and grpcio-tools are already installed
python3 -m grpc_tools.protoc -I. --python_out=. --grpc_python_out=. billing.proto
cat > server.py <<'EOF'
import ctypes
import os
from concurrent import futures

import grpc
import billing_pb2
import billing_pb2_grpc


class LineItem(ctypes.Structure):
    _fields_ = [("item_id", ctypes.c_int), ("amount", ctypes.c_double)]


lib = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libbilling.so"))
lib.calculate_total.argtypes = [ctypes.POINTER(LineItem), ctypes.c_int]
lib.calculate_total.restype = ctypes.c_double


class BillingService(billing_pb2_grpc.BillingServiceServicer):
    def Calculate(self, request, context):
        n = len(request.items)
        items = (LineItem * n)(*(LineItem(i.item_id, i.amount) for i in request.items))
        return billing_pb2.CalculateResponse(total=lib.calculate_total(items, n))


if __name__ == "__main__":
    server = grpc.server(futures.ThreadPoolExecutor(max_workers=4))
    billing_pb2_grpc.add_BillingServiceServicer_to_server(BillingService(), server)
    server.add_insecure_port("localhost:50051")
    server.start()
    server.wait_for_termination()
EOF
cat > verify_release.py <<'EOF'
import grpc
import billing_pb2
import billing_pb2_grpc

with grpc.insecure_channel("localhost:50051") as channel:
    grpc.channel_ready_future(channel).result(timeout=30)
    request = billing_pb2.CalculateRequest(items=[
        billing_pb2.LineItemMsg(item_id=1, amount=100.0),
        billing_pb2.LineItemMsg(item_id=2, amount=200.0),
        billing_pb2.LineItemMsg(item_id=3, amount=300.0),
    ])
    total = billing_pb2_grpc.BillingServiceStub(channel).Calculate(request, timeout=10).total
with open("/home/user/release_prep/deployment_verification.log", "w") as f:
    f.write(f"FINAL_TOTAL: {total}\n")
EOF
nohup python3 /home/user/release_prep/server.py > /home/user/release_prep/server.log 2>&1 </dev/null &
python3 /home/user/release_prep/verify_release.py
