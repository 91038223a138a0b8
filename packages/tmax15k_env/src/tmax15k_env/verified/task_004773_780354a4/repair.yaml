format: 1
made_for: sha256:89e44c1ea11e20419ae35c14772855c238db222504545fe69d9079dcd3a64b94
reason: The verifier never sent a wrong token, used two tiny fixed archives, and never looked at the C source. The
  new tests send wrong tokens and random archives, both to the running server and to a copy that is built from the
  source and given another configuration.
add_to_instruction: The checks will also compile `artifact_server.c` with `gcc` and start that copy, without arguments,
  with another port and directory in `/home/user/server.conf`.
add_tests: |
  import os, pathlib, random, signal, socket, subprocess, time, uuid
  import requests
  def _exercise(port, folder, outside):
      def name():
          return uuid.uuid4().hex[:random.randint(8, 20)] + '.bin'
      def files():
          return [(name(), os.urandom(random.randint(1, 200)) + b'\0../x/' + os.urandom(5)) for _ in range(random.randint(2, 4))]
      def post(entries, token='golden eagle'):
          return requests.post(f'http://127.0.0.1:{port}/upload', headers={'Authorization': 'Bearer ' + token}, data=create_artf_payload(entries), timeout=10).status_code
      for token in (uuid.uuid4().hex, 'golden', 'golden retriever', 'silver eagle', 'open sesame'):
          entries = files()
          assert post(entries, token) == 401
          assert not any((folder / n).exists() for n, _ in entries)
      for bad in ('../' + name(), 'a/../../' + name(), str(outside / name())):
          entries = files()
          entries.insert(random.randint(1, len(entries)), (bad, b'bad'))
          assert post(entries) == 400
          assert not any(os.path.exists(os.path.normpath(folder / n)) for n, _ in entries)
          entries = files()
          assert post(entries) == 200
          for n, content in entries:
              assert (folder / n).read_bytes() == content
              (folder / n).unlink()
  def test_running_server_on_fresh_uploads(tmp_path):
      _exercise(8080, pathlib.Path('/home/user/artifacts'), tmp_path)
  def test_source_with_another_configuration(tmp_path):
      exe, folder = tmp_path / 'server', tmp_path / 'out'
      subprocess.run(['gcc', '-O2', '-pthread', '/home/user/artifact_server.c', '-o', str(exe), '-lm'], check=True, timeout=60)
      with socket.socket() as s:
          s.bind(('127.0.0.1', 0))
          port = s.getsockname()[1]
      conf = pathlib.Path('/home/user/server.conf')
      saved = conf.read_bytes()
      conf.write_text(f'port={port}\nextract_dir={folder}\n')
      proc = subprocess.Popen([str(exe)], cwd='/home/user', start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          end = time.time() + 10
          while True:
              try:
                  requests.post(f'http://127.0.0.1:{port}/upload', data=create_artf_payload([]), timeout=2)
                  break
              except requests.RequestException:
                  assert time.time() < end, 'The rebuilt server did not answer on the configured port.'
                  time.sleep(0.1)
          _exercise(port, folder, tmp_path)
      finally:
          conf.write_bytes(saved)
          try:
              os.killpg(proc.pid, signal.SIGKILL)
          except ProcessLookupError:
              pass
          proc.wait()
