format: 1
made_for: sha256:deec9be28ecb5d43ae21076ebee9f060fd8d7e68f93d3f038682e0ef7abd38f9
reason: The three checked replies could be taken from the baseline and one guess. The server is now also started
  on a fresh video with a fresh baseline.
add_to_instruction: Save the server as `/home/user/server.py`. The checks will also put another 30 FPS video and
  another baseline at the same paths and start a second copy with `python3 /home/user/server.py`, which must analyze
  those files (they redirect its port themselves, so leave your own copy running).
add_tests: |
  import json, pathlib, random, signal, socket, subprocess, time

  _LAUNCH = '''
  import runpy, socket, sys
  port, bind = int(sys.argv[1]), socket.socket.bind
  socket.socket.bind = lambda s, a: bind(s, (a[0], port) if isinstance(a, tuple) and a[1] == 8080 else a)
  sys.argv = ['/home/user/server.py']
  sys.path.insert(0, '/home/user')
  runpy.run_path(sys.argv[0], run_name='__main__')
  '''

  def test_server_on_fresh_video(tmp_path):
      import cv2, numpy as np
      assert os.path.isfile('/home/user/server.py')
      video, baseline = pathlib.Path('/app/aero_mesh_sim.mp4'), pathlib.Path('/app/baseline_freqs.json')
      cells = random.sample([(x, y, x + 100, y + 100) for x in range(0, 400, 100) for y in range(0, 400, 100)], 10)
      freqs = [k / 10 for k in random.sample(range(5, 140), 10)]
      shifts = [0, 0, 0.02, -0.03, 0.03, 0.08, -0.08, 0.3, -0.2, 1.1]
      random.shuffle(shifts)
      out = cv2.VideoWriter(str(tmp_path / 'v.mp4'), cv2.VideoWriter_fourcc(*'mp4v'), 30, (400, 400), False)
      for i in range(300):
          frame = np.zeros((400, 400), np.uint8)
          for (x0, y0, x1, y1), f in zip(cells, freqs):
              frame[y0:y1, x0:x1] = int(128 + 100 * np.sin(2 * np.pi * f * i / 30))
          out.write(frame)
      out.release()
      with socket.socket() as s:
          s.bind(('127.0.0.1', 0))
          port = s.getsockname()[1]
      saved = {p: p.read_bytes() for p in (video, baseline)}
      proc = None
      try:
          video.write_bytes((tmp_path / 'v.mp4').read_bytes())
          (tmp_path / 'v.mp4').unlink()
          baseline.write_text(json.dumps({','.join(map(str, c)): round(f + d, 2) for c, f, d in zip(cells, freqs, shifts)}))
          proc = subprocess.Popen(['python3', '-c', _LAUNCH, str(port)], cwd='/home/user', start_new_session=True,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          end = time.time() + 60
          while True:
              try:
                  socket.create_connection(('127.0.0.1', port), 1).close()
                  break
              except OSError:
                  assert time.time() < end and not proc.poll(), 'The server did not start.'
                  time.sleep(0.1)
          for cell, f, d in zip(cells, freqs, shifts):
              box = dict(zip(('x_min', 'y_min', 'x_max', 'y_max'), cell))
              reply = requests.post(f'http://127.0.0.1:{port}/analyze_mesh', json=box, timeout=30).json()
              assert abs(reply['dominant_frequency'] - f) < 0.015
              assert reply['is_divergent'] is (abs(d) > 0.05)
      finally:
          if proc:
              try:
                  os.killpg(proc.pid, signal.SIGKILL)
              except ProcessLookupError:
                  pass
              proc.wait()
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /app/aero_mesh_sim.mp4
  - /app/baseline_freqs.json
