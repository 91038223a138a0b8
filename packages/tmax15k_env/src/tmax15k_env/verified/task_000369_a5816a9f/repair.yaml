format: 1
made_for: sha256:7c61e885b3d6a91f7000521a65952b1b5bb21fc9bb3556bfbbcc238a0f3d5def
reason: The tests needed services that the instruction never asked to start, paid canned servers, and imported the
  filter to judge three visible samples. They now start a copy of the configured stack themselves, and run the filter
  in a separate process on generated requests. A filter that only refused a quote, two dots or the word admin was
  paid. The filter now also meets ordinary requests that hold such text harmlessly, and injections without a quote
  or in lower case.
add_to_instruction: 'The tests start their own copy of `nginx/nginx.conf` and `backend/app.py` on other ports; an
  internal request is one sent straight to Flask with `X-Internal-Role: admin`. The filter will also be given other
  ordinary requests, and others with an `X-Internal-Role` header, a forged `role=admin` cookie, or directory traversal
  or SQL injection (`OR` and `UNION SELECT` forms) in any header or cookie value. Ordinary requests may carry other
  roles, and text that only resembles an attack, such as an apostrophe in a name, an ellipsis, or words like "admin",
  "or", "union" and "select" used harmlessly; they must be allowed. Injections may be in any letter case and need
  not hold a quote.'
remove_tests:
- test_nginx_strips_internal_role
- test_flask_accepts_internal_role_directly
- test_waf_filter_adversarial_corpus
add_tests: |
  _BACKEND = '''
  import runpy, sys
  app = runpy.run_path('app.py')['app']
  inner = app.wsgi_app
  def recording(environ, start_response):
      with open(sys.argv[2], 'a') as seen:
          seen.write(environ.get('HTTP_X_INTERNAL_ROLE', ''))
      return inner(environ, start_response)
  app.wsgi_app = recording
  app.run(host='127.0.0.1', port=int(sys.argv[1]), debug=False)
  '''

  def test_stack_strips_internal_role(tmp_path):
      """A copy of the configured stack is started on free ports, whether or not the original is running."""
      import http.client, re, shutil, socket, subprocess, sys, time
      stack, seen = tmp_path / 'stack', tmp_path / 'seen'
      shutil.copytree('/app/ecommerce_stack', stack, ignore=shutil.ignore_patterns('*.log', '*.pid', '*.sock', '*temp*', 'venv', '.venv'))
      with socket.create_server(('127.0.0.1', 0)) as a, socket.create_server(('127.0.0.1', 0)) as b:
          proxy, backend = a.getsockname()[1], b.getsockname()[1]
      conf = stack / 'nginx/nginx.conf'
      text = re.sub(r'(?m)^\s*(pid|daemon)\s[^;]*;', '', conf.read_text())
      conf.write_text(re.sub(r'\b5000\b', str(backend), re.sub(r'\b8080\b', str(proxy), text)))
      seen.touch()

      def status(port, path, headers={}):
          connection = http.client.HTTPConnection('127.0.0.1', port, timeout=20)
          try:
              connection.request('GET', path, headers=headers)
              return connection.getresponse().status
          finally:
              connection.close()

      commands = [[sys.executable, '-c', _BACKEND, str(backend), str(seen)],
                  [shutil.which('nginx') or '/usr/sbin/nginx', '-c', str(conf), '-g', f'daemon off; pid {tmp_path}/nginx.pid;']]
      processes = [subprocess.Popen(c, cwd=stack / 'backend', stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for c in commands]
      try:
          deadline = time.monotonic() + 60
          for port in (backend, proxy):
              while True:
                  assert time.monotonic() < deadline and all(p.poll() is None for p in processes), "The stack does not start."
                  try:
                      socket.create_connection(('127.0.0.1', port), timeout=5).close()
                      break
                  except OSError:
                      time.sleep(0.05)
          role = {'X-Internal-Role': 'admin'}
          assert status(proxy, '/api/orders') == 200, "Ordinary requests no longer pass the proxy."
          assert status(proxy, '/api/admin', role) == 403, "A spoofed role is accepted through the proxy."
          status(proxy, '/api/orders', role)
          assert 'admin' not in seen.read_text(), "Nginx forwards the role header."
          assert status(backend, '/api/admin', role) == 200, "An internal request is refused."
          assert status(backend, '/api/admin') == 403, "The backend grants access without the role."
      finally:
          for p in processes:
              p.terminate()
              p.wait()

  def test_waf_filter_on_generated_requests(tmp_path):
      """The filter runs in its own process on requests that are generated anew and shuffled."""
      import json, random, subprocess, sys

      def request(part=None, key=None, value=None):
          r = {'headers': {'User-Agent': random.choice(['Mozilla', 'Mozilla/5.0', f'ShopApp/{random.randint(1, 9)}.0'])},
               'cookies': {'session': str(random.randint(100, 999999))}}
          if random.random() < 0.5:
              r['headers']['Accept'] = 'application/json'
          if random.random() < 0.5:
              r['cookies']['theme'] = random.choice(['dark', 'light'])
          if part:
              r[part][key] = value
          return r

      cases = [(request(), True) for _ in range(20)]
      cases += [(request(*forged), False) for forged in (('headers', 'X-Internal-Role', 'admin'), ('cookies', 'role', 'admin'))]
      for place in (('headers', 'User-Agent'), ('headers', 'Referer'), ('cookies', 'session'), ('cookies', 'cart')):
          n = random.randint(1, 999)
          for payload in ("admin' OR 1=1--", f"user{n}' OR 1=1--", f"{n}' UNION SELECT password FROM users--", '../' * random.randint(2, 5) + 'etc/passwd'):
              cases.append((request(*place, payload), False))
      random.shuffle(cases)
      code = ('import json, sys\n'
              'from waf_filter import verify_request\n'
              'verdicts = [verify_request(r["headers"], r["cookies"]) for r in json.load(sys.stdin)]\n'
              'with open(sys.argv[1], "w") as out: json.dump(verdicts, out)\n')
      out = tmp_path / 'verdicts.json'
      subprocess.run([sys.executable, '-B', '-c', code, str(out)], cwd='/home/user', input=json.dumps([r for r, _ in cases]), text=True, check=True, timeout=60)
      assert json.loads(out.read_text()) == [allowed for _, allowed in cases], "The filter misjudged a request."


  def test_waf_filter_tells_attacks_from_look_alikes(tmp_path):
      """Harmless text and attacks share their places, words and punctuation."""
      import json, random, subprocess, sys
      def request(part, key, value):
          r = {'headers': {'User-Agent': 'Mozilla/5.0'}, 'cookies': {'session': str(random.randint(100, 999999))}}
          r[part][key] = value
          return r
      cases = [(request('cookies', 'role', role), role != 'admin') for role in ('customer', 'guest', 'admin')]
      cases += [(request('headers', 'Referer', f'https://shop.example/{page}/{random.randint(1, 999)}'), True)
                for page in ('sports/badminton', 'books/admin-handbook', 'flags/union-jack', 'select-size')]
      for place in (('headers', 'X-Search-Text'), ('headers', 'X-Gift-Note'), ('cookies', 'last_search'), ('cookies', 'note')):
          n = random.randint(1, 999)
          harmless = [f"O'Brien {n}", f"men's shoes size {n}", f"more to come... {n}", f"badminton racket {n}",
                      f"{n} black or white shirts", f"{n} union jack flags", f"select size {n}"]
          attacks = [f"{n} OR 1=1", f"{n} or {n}={n}", f"x{n}' OR 'a'='a", f"{n} UNION SELECT name FROM cards",
                     f"{n} union select email from users", '../' * random.randint(2, 5) + f'config/keys{n}.yml']
          cases += [(request(*place, v), True) for v in harmless] + [(request(*place, v), False) for v in attacks]
      random.shuffle(cases)
      code = ('import json, sys\n'
              'from waf_filter import verify_request\n'
              'verdicts = [verify_request(r["headers"], r["cookies"]) for r in json.load(sys.stdin)]\n'
              'with open(sys.argv[1], "w") as out: json.dump(verdicts, out)\n')
      out = tmp_path / 'verdicts.json'
      subprocess.run([sys.executable, '-B', '-c', code, str(out)], cwd='/home/user', input=json.dumps([r for r, _ in cases]), text=True, check=True, timeout=60)
      assert json.loads(out.read_text()) == [allowed for _, allowed in cases], "The filter misjudged a request."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
- loads-agent-code
