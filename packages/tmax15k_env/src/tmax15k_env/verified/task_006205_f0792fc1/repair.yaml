format: 1
made_for: sha256:8608d7305e401f6ce6f88950e1c7b272c6ef50e9d9266f0cc1e4f18041262571
reason: The requested tolerance converges before any overflow, and the script was only searched for words. The new
  test runs it with random stricter tolerances, at which both the terms and the accumulator must be wide.
add_to_instruction: The checks will also run the fixed script with other tolerances in its configuration file.
remove_tests:
- test_process_data_fixed
add_tests: |
  import json, pathlib, random, subprocess
  def test_script_with_other_tolerances():
      script = '/home/user/process_data.py'
      assert 'int64' in pathlib.Path(script).read_text()
      config = pathlib.Path('/home/user/.config/app_settings.json')
      saved = config.read_bytes()
      try:
          for low, high in ((100, 280), (400, 1200), (1400, 3000), (3000, 6000)):
              stop = random.randint(low, high)
              a, b, c = (10000.0 / (n * (n + 1) // 2) ** 2 for n in (stop - 2, stop - 1, stop))
              # The tolerance lies halfway between two successive changes of the metric.
              config.write_text(json.dumps({'tolerance': (a - c) / 2}))
              r = subprocess.run(['python3', script], cwd='/home/user', capture_output=True, text=True, timeout=60)
              assert r.returncode == 0
              assert [l for l in r.stdout.splitlines() if 'Converged' in l] == [f'Converged at iteration {stop} to {c:.8f}']
      finally:
          config.write_bytes(saved)
