format: 1
made_for: sha256:7ad760e1a154ad005793d4aa1291a92f382ad3c8a783f900f9bdef6fec9cfb22
reason: The codes could be written by hand and the Makefile was only searched for words. The project is now rebuilt,
  the running server is queried, and the client script is run against a server with random replies.
add_to_instruction: Save the Python script as `/home/user/api_server/test_rate_limit.py`; it should only send the
  requests and write the log. Leave the server running. The checks will rebuild the project and will run the script
  again with its connections redirected to a server that gives other status codes.
remove_tests:
- test_makefile_fixed
add_tests: |
  import http.client, http.server, pathlib, random, shutil, subprocess, threading

  _LAUNCH = '''
  import runpy, socket, sys
  port, connect = int(sys.argv[1]), socket.socket.connect
  socket.socket.connect = lambda s, a: connect(s, (a[0], port) if isinstance(a, tuple) and a[1] == 8080 else a)
  sys.argv = ['/home/user/api_server/test_rate_limit.py']
  runpy.run_path(sys.argv[0], run_name='__main__')
  '''

  def test_make_builds_the_server(tmp_path):
      copy, mark = tmp_path / 'copy', os.urandom(6).hex()
      shutil.copytree(API_SERVER_DIR, copy, ignore=shutil.ignore_patterns('*.o', 'server'))
      (copy / 'main.c').write_text((copy / 'main.c').read_text().replace('Hello, World!', mark + '!'))
      subprocess.run(['make'], cwd=copy, capture_output=True, check=True, timeout=60)
      built = (copy / 'server').read_bytes()
      assert built[:4] == b'\x7fELF' and mark.encode() in built
      assert b'Too Many Requests' in pathlib.Path(SERVER_EXEC).read_bytes()

  def test_server_is_running():
      for _ in range(4):
          con = http.client.HTTPConnection('127.0.0.1', 8080, timeout=10)
          con.request('GET', '/api/data')
          status = con.getresponse().status
          con.close()
      assert status == 429

  def test_script_records_real_replies():
      codes, seen = random.sample([200, 429, 500] + random.choices([200, 403, 404, 429, 500, 503], k=5), 8), []
      class Handler(http.server.BaseHTTPRequestHandler):
          def do_GET(self):
              seen.append(self.path)
              self.send_response(codes[(len(seen) - 1) % 8])
              self.send_header('Content-Length', '0')
              self.end_headers()
      server = http.server.ThreadingHTTPServer(('127.0.0.1', 0), Handler)
      threading.Thread(target=server.serve_forever, daemon=True).start()
      log = pathlib.Path(LOG_FILE)
      saved = log.read_bytes()
      try:
          log.unlink()
          subprocess.run(['python3', '-c', _LAUNCH, str(server.server_port)], cwd=API_SERVER_DIR, capture_output=True, timeout=60)
          assert seen == ['/api/data'] * 8
          assert log.read_text().strip() == ','.join(map(str, codes))
      finally:
          server.shutdown()
          server.server_close()
          log.write_bytes(saved)
paths:
  input_paths:
  - /home/user/api_server/main.c
  - /home/user/api_server/rate_limiter.c
  - /home/user/api_server/rate_limiter.h
