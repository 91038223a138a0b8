format: 1
made_for: sha256:9418fff6c00670c5daa0465013ab61e91892fa3cf75258151363323bc61167b9
reason: The oracle was a stub that contradicted the instruction, and the certificate that must be replaced was classed
  as an input. The tests now work out the expected replies themselves and also go through nginx.
add_to_instruction: Requests are not multipart. `Content-Disposition` is one of the request headers, whose lines
  end in CRLF, and the payload is everything after the first empty line, byte for byte. For an allowed name, print
  the status line and the `OK:` line (without brackets) and exit with 0; the shell reports exit code 403 as 147.
  A new certificate must be valid for at least 30 days. Leave nginx and your wrapper running, so that a POST to
  `https://127.0.0.1:8443/upload` gets the status and the `OK:` line from the WAF.
remove_tests:
- test_waf_fuzz_equivalence
- test_var_uploads_permissions
- test_nginx_conf_updated
add_tests: |
  import grp, hashlib, http.client, re, ssl

  def _uploads():
      rng = random.SystemRandom()
      word = lambda: ''.join(rng.choices(string.ascii_letters + string.digits, k=rng.randint(3, 12)))
      bad = ['../{}', '{}/../{}', '..%2F{}', '..%2f{}', '%2e%2e%2f{}', '%2E%2E%2F{}', '%2e%2e/{}', '/{}/{}', '/etc/{}', '....//{}']
      good = ['{}', '{}.txt', '{}_{}.png', '{}-{}.tar.gz', '{}.{}'] * 2
      cases = [(form.format(word(), word()), form in good, '\n'.join(word() for _ in range(rng.randint(1, 9))).encode() + rng.choice([b'', b'\n']))
               for form in bad + good]
      rng.shuffle(cases)
      return [(name, body, f'OK: {name} {hashlib.sha256(body).hexdigest()}' if ok else None) for name, ok, body in cases]

  def test_waf_on_fresh_requests():
      for name, body, line in _uploads() + _uploads():
          head = (f'POST /upload HTTP/1.1\r\nHost: localhost\r\nContent-Disposition: attachment; filename="{name}"\r\n'
                  f'Content-Length: {len(body)}\r\n\r\n')
          run = subprocess.run(['/home/user/waf.sh'], input=head.encode() + body, capture_output=True, timeout=20)
          got = [l.strip() for l in run.stdout.decode().splitlines() if l.strip()]
          assert (run.returncode, got) == ((0, ['HTTP/1.1 200 OK', line]) if line else (147, ['HTTP/1.1 403 Forbidden'])), name

  def test_uploads_folder():
      st = os.stat('/var/uploads')
      assert st.st_gid == grp.getgrnam('www-data').gr_gid
      assert st.st_mode & 0o2032 == 0o2030

  def test_nginx_reaches_the_waf():
      with open('/app/config/nginx.conf') as f:
          conf = re.sub(r'#.*', '', f.read())
      assert 'fastcgi_pass' in conf and ':9000' in conf and ':8080' not in conf
      for name, body, line in _uploads()[:12]:
          con = http.client.HTTPSConnection('127.0.0.1', 8443, timeout=20, context=ssl._create_unverified_context())
          con.request('POST', '/upload', body, {'Content-Disposition': f'attachment; filename="{name}"'})
          reply = con.getresponse()
          assert reply.status == (200 if line else 403), name
          assert not line or line in reply.read().decode()
          con.close()
paths:
  editable_paths:
  - /app/certs/server.crt
  - /app/certs/server.key
  - /app/config/nginx.conf
  unclassed_paths:
  - /app/bin/oracle_waf_reference
