format: 1
made_for: sha256:f0cae153fc89f4b63f1468aec6d34ba7971b16d87c8c3996f0e683034118c6f6
reason: Size told a sample's label, and a word search with a stub server was paid. The tests now generate shuffled
  payloads of the same sizes, with harmless lookalikes among the clean ones, and run the patched ingestion service
  against a recording backend.
add_to_instruction: A well-formed payload is clean exactly when the backend can process it without crashing. The
  tests also load the Flask `app` of `ingestion.py` on its own against a stand-in backend, so keep the backend's
  port number written in that file. Leave the three services running.
remove_tests:
- test_detector_clean_corpus
- test_detector_evil_corpus
- test_end_to_end_clean
- test_end_to_end_evil
add_tests: |
  def _new_payloads(count):
      """Return shuffled (payload, is_clean) pairs whose size and keys do not tell the label."""
      import random, string
      cases = []
      for i in range(count):
          clean, value, escape = i % 2 == 0, repr(round(random.uniform(0.01, 1), random.randint(2, 12))), ''
          if clean:
              # These only resemble the faults, and the backend accepts them.
              escape = ['', 'NaN', 'Infinity', '\\ud83d\\ude00'][i // 2 % 4]
          else:
              fault = ['NaN', 'Infinity', '-Infinity', None][i // 2 % 4]
              value, escape = (fault, '') if fault else (value, '\\ud8%02x' % random.randrange(256))
          name = ''.join(random.choices(string.ascii_lowercase, k=random.randint(28, 45) - len(value) - len(escape)))
          cases.append((f'{{"value": {value}, "name": "{name}{escape}"}}'.encode(), clean))
      random.shuffle(cases)
      return cases

  def test_detector_on_generated_payloads(tmp_path):
      import subprocess
      path = tmp_path / 'payload.json'
      for payload, clean in _new_payloads(24):
          path.write_bytes(payload)
          result = subprocess.run(['python3', '/home/user/detector.py', str(path)], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert result.returncode == (0 if clean else 1), "The detector misjudged a payload."

  def test_end_to_end_on_generated_payloads():
      import http.client
      for payload, clean in _new_payloads(32):
          connection = http.client.HTTPConnection('127.0.0.1', 8080, timeout=20)
          try:
              connection.request('POST', '/ingest', payload, {'Content-Type': 'application/json'})
              assert connection.getresponse().status == (200 if clean else 400), "The pipeline misjudged a payload."
          finally:
              connection.close()

  _RUN_INGESTION = """
  import json, sys
  path = '/home/user/services/ingestion.py'
  sys.path.insert(0, '/home/user/services')
  module = type(sys)('ingestion')
  module.__file__ = path
  sys.modules['ingestion'] = module
  exec(compile(open(path).read().replace('5001', sys.argv[1]), path, 'exec'), vars(module))
  client = module.app.test_client()
  statuses = [client.post('/ingest', data=p, content_type='application/json').status_code for p in json.load(sys.stdin)]
  with open(sys.argv[2], 'w') as out:
      json.dump(statuses, out)
  """

  def test_ingestion_forwards_only_clean_payloads(tmp_path):
      """The patched service is run against a stand-in backend that records what reaches it."""
      import http.server, json, subprocess, sys, threading
      cases, received, out = _new_payloads(16), [], tmp_path / 'statuses.json'

      class Backend(http.server.BaseHTTPRequestHandler):
          def do_POST(self):
              received.append(json.loads(self.rfile.read(int(self.headers['Content-Length']))))
              reply = b'{"status": "ok"}'
              self.send_response(200)
              self.send_header('Content-Type', 'application/json')
              self.send_header('Content-Length', str(len(reply)))
              self.end_headers()
              self.wfile.write(reply)

      with http.server.HTTPServer(('127.0.0.1', 0), Backend) as server:
          threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
          try:
              subprocess.run([sys.executable, '-B', '-c', _RUN_INGESTION, str(server.server_port), str(out)], cwd='/home/user',
                             input=json.dumps([p.decode() for p, _ in cases]), text=True, check=True, timeout=120)
          finally:
              server.shutdown()
      assert json.loads(out.read_text()) == [200 if clean else 400 for _, clean in cases], "ingestion.py misjudged a payload."
      assert received == [json.loads(p) for p, clean in cases if clean], "Exactly the clean payloads must reach the backend."
paths:
  unclassed_paths:
  - /home/user/corpora/clean
  - /home/user/corpora/evil
  - /opt/verifier/corpora/clean
  - /opt/verifier/corpora/evil
