format: 1
made_for: sha256:f8bc207045f02fb92e4a4025b0255e99051e109987591652c2e5a032c47b2a7a
reason: The one checked path could be guessed without decoding the audio. The server is now also started on fresh
  tones and graphs.
add_to_instruction: Save the server as `/home/user/server.py`; it must decode the audio and search the graph itself
  when it starts or on each request. The checks will also put other data in the same format at `/app/endpoints.wav`
  and `/app/topology.db` and start a second copy with `python3 /home/user/server.py` (they redirect its port themselves,
  so leave your own copy running).
add_tests: |
  import math, os, pathlib, random, signal, socket, sqlite3, struct, subprocess, time, wave

  _LAUNCH = '''
  import runpy, socket, sys
  port, bind = int(sys.argv[1]), socket.socket.bind
  socket.socket.bind = lambda s, a: bind(s, (a[0], port) if isinstance(a, tuple) and a[1] == 8080 else a)
  sys.argv = ['/home/user/server.py']
  sys.path.insert(0, '/home/user')
  runpy.run_path(sys.argv[0], run_name='__main__')
  '''

  def _shortest(edges, s, t):
      paths, seen = [[s]], {s}
      while paths and t not in seen:
          paths = [p + [b] for p in paths for a, b in edges if a == p[-1] and b not in seen]
          seen |= {p[-1] for p in paths}
      return [p for p in paths if p[-1] == t]

  def _case():
      # The shortest path is unique, and the same whether or not edges are directed.
      while True:
          edges = list({tuple(random.sample(range(1, 25), 2)) for _ in range(40)})
          s, t = random.sample(range(1, 10), 2)
          best = _shortest(edges, s, t)
          if len(best) == 1 and len(best[0]) >= 4 and best == _shortest(set(edges) | {(b, a) for a, b in edges}, s, t):
              return edges, best[0]

  def _tone(d):
      fs = (697, 770, 852)[(d - 1) // 3], (1209, 1336, 1477)[(d - 1) % 3]
      return b''.join(struct.pack('<h', int(16383 * sum(math.sin(2 * math.pi * f * i / 8000) for f in fs))) for i in range(4000))

  def test_server_on_fresh_data():
      assert os.path.isfile('/home/user/server.py')
      saved = {p: p.read_bytes() for p in map(pathlib.Path, ('/app/endpoints.wav', '/app/topology.db'))}
      try:
          for _ in range(3):
              edges, path = _case()
              with wave.open('/app/endpoints.wav', 'wb') as w:
                  w.setparams((1, 2, 8000, 0, 'NONE', ''))
                  w.writeframes(_tone(path[0]) + bytes(3200) + _tone(path[-1]))
              con = sqlite3.connect('/app/topology.db')
              con.executescript('DELETE FROM nodes; DELETE FROM edges;')
              con.executemany('INSERT INTO nodes VALUES (?)', [(i,) for i in range(1, 25)])
              con.executemany('INSERT INTO edges VALUES (?, ?)', edges)
              con.commit()
              con.close()
              with socket.socket() as s:
                  s.bind(('127.0.0.1', 0))
                  port = s.getsockname()[1]
              proc = subprocess.Popen(['python3', '-c', _LAUNCH, str(port)], cwd='/home/user', start_new_session=True,
                                      stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
              try:
                  end = time.time() + 30
                  while True:
                      try:
                          reply = requests.get(f'http://127.0.0.1:{port}/path', timeout=15)
                          break
                      except requests.exceptions.ConnectionError:
                          assert time.time() < end and not proc.poll(), 'The server did not start.'
                          time.sleep(0.1)
                  assert reply.status_code == 200
                  assert reply.json() == {'path': path}
              finally:
                  try:
                      os.killpg(proc.pid, signal.SIGKILL)
                  except ProcessLookupError:
                      pass
                  proc.wait()
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /app/endpoints.wav
  - /app/topology.db
