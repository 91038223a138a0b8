format: 1
made_for: sha256:02035026d9f604f9414c23130ea7f1d3a645be2f72924c94e1ce25abdd1526a9
reason: The verifier only searched the source for words, so it paid a skeleton and refused safe evaluators. It now
  starts its own copy of server.py on a free port and calls it.
remove_tests:
- test_rate_limiter_logic
- test_input_validation_and_safety
- test_grpc_status_codes_used
add_tests: |
  import base64, random, socket, struct, subprocess, time, uuid
  import pytest
  _LAUNCH = '''
  import runpy, sys, grpc._server, grpc.aio._server
  address = '127.0.0.1:' + sys.argv[1]
  def redirect(cls):
      add = cls.add_insecure_port
      cls.add_insecure_port = lambda self, a: add(self, address if a.endswith(':50051') else a)
  redirect(grpc._server._Server)
  redirect(grpc.aio._server.Server)
  sys.argv = ['server.py']
  runpy.run_path('/home/user/project/server.py', run_name='__main__')
  '''
  def _listening(port):
      try:
          socket.create_connection(('127.0.0.1', port), 1).close()
          return True
      except OSError:
          return False
  @pytest.fixture(scope='module')
  def ask():
      import grpc
      with socket.socket() as s:
          s.bind(('127.0.0.1', 0))
          port = s.getsockname()[1]
      proc = subprocess.Popen(['python3', '-c', _LAUNCH, str(port)], cwd=PROJECT_DIR, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          end = time.time() + 20
          while not _listening(port):
              assert time.time() < end and proc.poll() is None, 'The server did not start.'
              time.sleep(0.1)
          with grpc.insecure_channel(f'127.0.0.1:{port}', options=[('grpc.enable_http_proxy', 0)]) as channel:
              rpc = channel.unary_unary('/calc.Calculator/Evaluate')
              def call(expr, client=None, raw=None):
                  c = (client or uuid.uuid4().hex).encode()
                  e = raw or base64.b64encode(expr.encode())
                  try:
                      reply = rpc(b'\x0a' + bytes([len(c)]) + c + b'\x12' + bytes([len(e)]) + e, timeout=10)
                  except grpc.RpcError as err:
                      return err.code().name
                  return struct.unpack('<d', reply[1:9])[0] if reply else 0.0
              yield call
      finally:
          if proc:
              proc.kill()
              proc.wait()
  def test_service_evaluates(ask):
      for form in ['{} + {} * {}', '({} - {}) / {}', '-{}.5*({}+{})', '{}/{}-{}.25'] * 3:
          expr = form.format(*(random.randint(1, 999) for _ in range(3)))
          assert ask(expr) == pytest.approx(eval(expr)), expr
      assert ask('1+' * 24 + '11') == 35
  def test_service_refuses_bad_input(ask):
      for expr in ['1+' * 25 + '1', 'abs(-3)', '1e3', '7%4', '0x10', '1<2', '1_0', '2+2#x', '5/0', '3/(2-2)', '2+', '(4', '1.2.3']:
          assert ask(expr) == 'INVALID_ARGUMENT', expr
      for raw in [b'A', b'?not*base64?', base64.b64encode(b'\xff\xfe1')]:
          assert ask('', raw=raw) == 'INVALID_ARGUMENT', raw
  def test_service_rolling_limit_per_client(ask):
      ask('1')
      for _ in range(5):
          a, b = uuid.uuid4().hex, uuid.uuid4().hex
          start = time.monotonic()
          burst = [ask('2', a) for _ in range(6)]
          got = [ask('2', b)]
          first = time.monotonic()
          time.sleep(0.7)
          middle = time.monotonic()
          got += [ask('2', b) for _ in range(4)]
          time.sleep(max(0, first + 1.15 - time.monotonic()))
          got += [ask('2', b) for _ in range(2)]
          if first - start > 0.8 or time.monotonic() - middle > 0.9:
              continue  # The machine was too slow for this round to mean anything.
          assert burst == [2] * 5 + ['RESOURCE_EXHAUSTED']
          assert got == [2] * 6 + ['RESOURCE_EXHAUSTED']
          assert ask('2', a) == 2
          return
      pytest.fail('The server answered too slowly.')
