format: 1
made_for: sha256:8c252e0b8b84605a5c4bac2d3d259565a4eeeeace00dfec02f2c56393ab53d35
reason: The few samples came in a fixed order and a silent filter passed. The filter now labels one mixed folder
  of fresh chunks, and the tracker and the fit run on a fresh video.
add_to_instruction: The checks will also run `track_pendulum.py` and then `fit_model.py` again, without arguments,
  on another video of the same kind at the same path.
remove_tests:
- test_glitch_filter
add_tests: |
  import pathlib, random, uuid

  def test_filter_on_fresh_chunks(tmp_path):
      expected = []
      for label in random.sample(['CLEAN', 'EVIL'] * 40, 80):
          x, y, rows, at = random.uniform(50, 300), random.uniform(50, 300), ['x,y'], random.randint(2, 17)
          for i in range(20):
              if label == 'EVIL' and i == at:
                  dx, dy = random.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
                  size = random.uniform(60, 80)
                  x, y = x + dx * size, y + dy * size
              else:
                  x, y = x + random.uniform(-4.5, 4.5), y + random.uniform(-4.5, 4.5)
              rows.append(f'{x},{y}')
          name = f'data_{uuid.uuid4().hex[:10]}.csv'
          (tmp_path / name).write_text('\n'.join(rows) + '\n')
          expected.append(f'{name}: {label}')
      run = subprocess.run(['python3', '/home/user/glitch_filter.py', str(tmp_path)], capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert sorted(os.path.basename(l.strip()) for l in run.stdout.splitlines() if l.strip()) == sorted(expected)

  def test_tracking_and_fit_on_fresh_video():
      import cv2, numpy as np
      assert pathlib.Path('/home/user/src/fast_mse.so').read_bytes()[:4] == b'\x7fELF'
      video, track, params = map(pathlib.Path, ('/app/video/experiment_run.mp4', '/home/user/observational_data.csv', '/home/user/model_params.json'))
      saved = {p: p.read_bytes() for p in (video, track, params)}
      amplitude, centre, y = random.uniform(130, 170), random.uniform(300, 340), random.randint(200, 280)
      omega, gamma = random.choice([0.092, 0.115]) + random.uniform(-0.003, 0.003), random.choice([0.011, 0.019]) + random.uniform(-0.002, 0.002)
      xs = [round(centre + amplitude * math.cos(omega * t) * math.exp(-gamma * t)) for t in range(300)]
      try:
          for p in saved:
              p.unlink()
          out = cv2.VideoWriter(str(video), cv2.VideoWriter_fourcc(*'mp4v'), 30, (640, 480))
          for x in xs:
              out.write(cv2.circle(np.full((480, 640, 3), 255, np.uint8), (x, y), 20, (0, 0, 0), -1))
          out.release()
          for script in ('track_pendulum.py', 'fit_model.py'):
              subprocess.run(['python3', '/home/user/' + script], cwd='/home/user', capture_output=True, check=True, timeout=180)
          rows = list(csv.DictReader(track.read_text().splitlines(), skipinitialspace=True))
          assert len(rows) == 300
          for row, x in zip(rows, xs):
              assert abs(float(row['x']) - x) <= 2 and abs(float(row['y']) - y) <= 2
          fit = json.loads(params.read_text())
          assert abs(fit['omega']) == pytest.approx(omega, rel=0.03) and fit['gamma'] == pytest.approx(gamma, rel=0.05)
          assert abs(fit['A']) == pytest.approx(amplitude, rel=0.05) and fit['C'] == pytest.approx(centre, abs=2)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
  - /app/corpus_hidden_eval/clean
  - /app/corpus_hidden_eval/evil
