format: 1
made_for: sha256:806ddca2a69716f57170c53fd32ba90c7624adc2a1518ead852ab64b307187f6
reason: The verifier only searched the scripts for words, so comments were paid. The new tests start the server,
  inspect its real headers and the mode of the secret, and run the CGI script on random names and on hostile ones.
add_to_instruction: The checks will run `server_setup.sh` and inspect the server's response, and will run `greet.sh`
  with various values of `QUERY_STRING`; keep its greeting and the server's port as they are.
remove_tests:
- test_server_setup_permissions
- test_server_setup_headers
- test_greet_script_injection
add_tests: |
  import os, pathlib, re, signal, socket, subprocess, time, uuid
  def _response(port, send):
      data = b''
      try:
          with socket.create_connection(('127.0.0.1', port), 1) as s:
              if send:
                  s.sendall(b'GET /cgi-bin/greet.sh?name=Ann HTTP/1.0\r\n\r\n')
              while chunk := s.recv(4096):
                  data += chunk
      except OSError:
          pass
      return data.decode(errors='replace').replace('\r', '')
  def test_deployed_server():
      script = pathlib.Path('/home/user/server_setup.sh')
      secret = pathlib.Path('/home/user/www/config/db_secret.key')
      text = script.read_text()
      assert 'socat' in text
      with socket.socket() as s:
          s.bind(('127.0.0.1', 0))
          port = s.getsockname()[1] if '8080' in text else 8080
      secret.unlink(missing_ok=True)
      # A free port is used in case the agent has left its own server running.
      proc = subprocess.Popen(['bash', '-c', text.replace('8080', str(port)), str(script)], cwd='/home/user', umask=0o022, start_new_session=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          end, send, reply = time.time() + 15, True, ''
          while 'Hello' not in reply and time.time() < end:
              time.sleep(0.1)
              reply, send = _response(port, send), not send
      finally:
          try:
              os.killpg(proc.pid, signal.SIGKILL)
          except ProcessLookupError:
              pass
          proc.wait()
      assert reply.startswith('HTTP/1.') and 'Hello' in reply, 'The server did not serve the greeting.'
      head = reply.split('\n\n')[0]
      assert re.search(r'(?im)^X-Content-Type-Options:\s*nosniff\s*$', head)
      assert re.search(r'(?im)^X-Frame-Options:\s*DENY\s*$', head)
      assert secret.stat().st_mode & 0o777 == 0o600 and secret.stat().st_size > 0
  def test_greeting_behaviour(tmp_path):
      def greet(query):
          return subprocess.run(['bash', '/home/user/src/cgi-bin/greet.sh'], env={**os.environ, 'QUERY_STRING': query}, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=20).stdout
      def word():
          return uuid.uuid4().hex[:10].translate(str.maketrans('0123456789', 'ghijklmnop'))
      for form in ('name={0}', 'name={0}&x={1}', 'x={1}&name={0}'):
          a, b = word(), word()
          out = greet(form.format(a, b))
          assert a in out and b not in out
      for form in ('a;touch {}', 'a|touch {}', '$(touch {})', '`touch {}`', 'a";touch {};"', "a';touch {};'", 'a>{}', '%24%28touch%20{}%29'):
          marker = word()
          greet('name=' + form.format(marker))
          assert not (tmp_path / marker).exists(), 'The name was executed.'
      for char in ';|$`':
          value = word() + char + word()
          assert value not in greet('name=' + value), 'The name was not sanitized.'
