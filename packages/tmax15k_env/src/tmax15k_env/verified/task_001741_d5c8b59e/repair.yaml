format: 1
made_for: sha256:1dc6d620733017644a1ee1ace30da9c099dc57b0b2a356f22ab8a45211ecf740
reason: The verifier called a python command that the image lacks, imported the agent's package, and used names
  that told the labels. It now runs python3 in subprocesses on fresh, mixed signals with neutral names.
remove_tests:
- test_spectro_tools_installed_and_fixed
- test_clean_corpus_accepted
- test_evil_corpus_rejected
add_tests: |
  import json, random, uuid

  def test_installed_package_removes_baseline(tmp_path):
      y = np.random.default_rng().normal(50, 5, 60)
      d, w = np.diff(np.eye(60), 2, axis=0), np.ones(60)
      for _ in range(10):
          z = np.linalg.solve(np.diag(w) + 1e5 * d.T @ d, w * y)
          w = 0.01 * (y > z) + 0.99 * (y < z)
      code = ('import json, sys, numpy; from spectro_tools.baseline import remove_baseline; '
              'print(json.dumps(remove_baseline(numpy.array(json.load(sys.stdin))).tolist()))')
      run = subprocess.run(['python3', '-c', code], input=json.dumps(y.tolist()), cwd=tmp_path, capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert np.allclose(json.loads(run.stdout.splitlines()[-1]), y - z, atol=0.01)

  def test_script_on_fresh_signals(tmp_path):
      rng, i, expected = np.random.default_rng(), np.arange(300), {}
      kinds = ['plain', 'small', 'small', 'spike', 'spike', 'nan', 'inf'] * 6
      random.shuffle(kinds)
      for kind in kinds:
          # Steep straight baselines vanish in the correction, and spikes are sized relative to the wavelength step.
          step = random.choice([0.1, 1, 3.6, 10])
          y = 50 + step * (random.choice([0, 0, 90, 400]) * i + 30 * np.exp(-((i - random.randint(80, 220)) / 30) ** 2) + rng.normal(0, 0.3, 300))
          y[random.randint(20, 280)] += step * {'plain': 0, 'small': random.uniform(10, 30), 'spike': random.uniform(140, 300), 'nan': np.nan, 'inf': np.inf}[kind]
          name = f'signal_{uuid.uuid4().hex[:10]}.csv'
          np.savetxt(tmp_path / name, np.c_[400 + step * i, y], fmt='%.6f', delimiter=',', header='wavelength,intensity', comments='')
          expected[name] = 'ACCEPT' if kind in ('plain', 'small') else 'REJECT'
      log = '/home/user/classification.log'
      if os.path.exists(log):
          os.remove(log)
      run = subprocess.run(['python3', '/home/user/sanitize_data.py', '--input-dir', str(tmp_path)], capture_output=True, text=True, timeout=120)
      assert run.returncode == 0, run.stderr
      with open(log) as f:
          assert sorted(l.strip() for l in f if l.strip()) == sorted(f'{n}: {v}' for n, v in expected.items())
paths:
  unclassed_paths:
  - /app/data/clean
  - /app/data/evil
closes:
- loads-agent-code
