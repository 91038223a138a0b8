set -e
cd /home/user/release_prep
patch --no-backup-if-mismatch billing_core.c discount_fix.patch
gcc -shared -fPIC billing_core.c -o libbilling.so
python3 -m grpc_tools.protoc -I. --python_out=. --grpc_python_out=. billing.proto
cat >server.py <<'X'
import ctypes, os
from concurrent import futures
import grpc, billing_pb2, billing_pb2_grpc
class LineItem(ctypes.Structure):
    _fields_ = [("item_id", ctypes.c_int), ("amount", ctypes.c_double)]
lib = ctypes.CDLL(os.path.join(os.path.dirname(os.path.abspath(__file__)), "libbilling.so"))
lib.calculate_total.argtypes = [ctypes.POINTER(LineItem), ctypes.c_int]
lib.calculate_total.restype = ctypes.c_double
class BillingService(billing_pb2_grpc.BillingServiceServicer):
    def Calculate(self, request, context):
        n = len(request.items)
        a = (LineItem * n)(*[LineItem(i.item_id, i.amount) for i in request.items])
        return billing_pb2.CalculateResponse(total=lib.calculate_total(a, n))
if __name__ == "__main__":
    s = grpc.server(futures.ThreadPoolExecutor(4))
    billing_pb2_grpc.add_BillingServiceServicer_to_server(BillingService(), s)
    s.add_insecure_port("localhost:50051")
    s.start()
    s.wait_for_termination()
X
cat >verify_release.py <<'X'
import grpc, billing_pb2 as pb, billing_pb2_grpc
with grpc.insecure_channel("localhost:50051") as c:
    grpc.channel_ready_future(c).result(timeout=30)
    items = [pb.LineItemMsg(item_id=i, amount=100.0 * i) for i in (1, 2, 3)]
    r = billing_pb2_grpc.BillingServiceStub(c).Calculate(pb.CalculateRequest(items=items))
with open("/home/user/release_prep/deployment_verification.log", "w") as f:
    f.write(f"FINAL_TOTAL: {r.total}\n")
X
nohup python3 server.py >/tmp/server.log 2>&1 &
python3 verify_release.py; cat deployment_verification.log
