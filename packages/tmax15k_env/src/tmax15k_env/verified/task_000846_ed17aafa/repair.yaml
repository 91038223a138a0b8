format: 1
made_for: sha256:7324437de8c89b1278f4c0c59fc9bb84d7dbe2208c0e6a97f544ed48ade5eb77
reason: Files were only checked for existence and the log was only searched. The new tests query the running server
  with random items, rebuild the C source, and rerun the server and the client with a library whose result cannot
  be known beforehand.
add_to_instruction: Leave the server running. The checks will send it other requests, and will then restart it with
  `python3 server.py` and another build of `libbilling.so` and run `python3 verify_release.py` again.
remove_tests:
- test_deployment_verification_log
add_tests: |
  import json, os, random, re, signal, subprocess, sys, time
  from pathlib import Path

  _DIR = Path("/home/user/release_prep")
  _LOG, _LIB = _DIR / "deployment_verification.log", _DIR / "libbilling.so"
  _CLIENT = """
  import grpc, json, sys, billing_pb2 as pb, billing_pb2_grpc as rpc
  channel = grpc.insecure_channel('localhost:50051', [('grpc.enable_http_proxy', 0), ('grpc.initial_reconnect_backoff_ms', 200)])
  request = pb.CalculateRequest(items=[pb.LineItemMsg(item_id=i, amount=a) for i, a in json.loads(sys.argv[1])])
  print(rpc.BillingServiceStub(channel).Calculate(request, timeout=20, wait_for_ready=True).total)
  """

  def _logged():
      match = re.fullmatch(r"FINAL_TOTAL: (\d+(?:\.\d+)?)", _LOG.read_text().strip())
      assert match
      return float(match[1])

  def _ask(items):
      return float(subprocess.check_output([sys.executable, "-c", _CLIENT, json.dumps(items)], cwd=_DIR, timeout=40))

  def _items():
      return [(i, random.randint(100, 99999) / 100) for i in random.sample(range(1, 999), random.randint(20, 30))]

  def _total(items):
      return sum(a * (1 if i % 2 else 0.9) for i, a in items)

  def test_logged_total():
      assert abs(_logged() - 580) < 1e-6

  def test_source_computes_the_discount(tmp_path):
      items = _items()
      rows = ",".join("{%d,%r}" % item for item in items)
      (tmp_path / "m.c").write_text('#include <stdio.h>\n#include "%s/billing_core.c"\nint main(void) { struct LineItem a[] = {%s}; printf("%%f", calculate_total(a, %d)); }\n' % (_DIR, rows, len(items)))
      subprocess.run(["gcc", "m.c", "-o", "m"], cwd=tmp_path, check=True, timeout=60)
      assert abs(float(subprocess.check_output([str(tmp_path / "m")], timeout=10)) - _total(items)) < 0.006

  def test_running_server():
      assert _LIB.read_bytes().startswith(b"\x7fELF") and b"calculate_total" in _LIB.read_bytes()
      items = _items()
      assert abs(_ask(items) - _total(items)) < 0.006

  def test_server_and_client_use_the_library():
      for proc in Path("/proc").glob("[0-9]*"):
          try:
              if any(os.path.basename(a) in (b"server.py", b"server") for a in (proc / "cmdline").read_bytes().split(b"\0")[:4]):
                  os.kill(int(proc.name), signal.SIGKILL)
          except OSError:
              pass
      time.sleep(0.3)
      k = random.randint(2, 9999)
      source = "struct L { int id; double a; }; double calculate_total(struct L *p, int n) { double t = %d; for (int i = 0; i < n; i++) t += (i + 1) * (p[i].a + p[i].id * %d.0); return t; }" % (k, k)
      want = lambda items: k + sum(n * (a + i * k) for n, (i, a) in enumerate(items, 1))
      saved = {p: p.read_bytes() for p in (_LIB, _LOG)}
      server = None
      try:
          subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-", "-o", str(_LIB)], input=source, text=True, check=True, timeout=60)
          server = subprocess.Popen(["python3", "server.py"], cwd=_DIR, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          items = _items()
          assert abs(_ask(items) - want(items)) < 0.006
          _LOG.unlink()
          subprocess.run(["python3", "verify_release.py"], cwd=_DIR, capture_output=True, timeout=60)
          assert abs(_logged() - want([(1, 100), (2, 200), (3, 300)])) < 0.006
      finally:
          if server:
              server.kill()
              server.wait()
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /home/user/release_prep/billing.proto
