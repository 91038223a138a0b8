format: 1
made_for: sha256:c13a0b74144b0358e5b5e0de7cfe2d9017afc43814f6bbfba2eae47baa680a67
reason: The script was never run. A new test runs it on random readings and compares the summary with the verifier's
  own computation. The summary of the given data is compared with constants.
add_to_instruction: '`python3 /home/user/prep_data.py` will also be run after `sensor_data.csv` has been replaced
  by other data with the same columns.'
add_tests: |
  def test_summary_json_exists_and_correct():
      _check_summary({'dropped_rows': [9, 15, 42, 88], 'correlated_pairs': [['sensor_A', 'sensor_C']], 'cov_determinant': 2289.5224})

  def _check_summary(expected):
      with open('/home/user/summary.json') as f:
          summary = json.load(f)
      for key in ('dropped_rows', 'correlated_pairs'):
          assert summary[key] == expected[key], f"{key} is wrong."
      assert abs(summary['cov_determinant'] - expected['cov_determinant']) <= 0.00015, "cov_determinant is wrong."

  def test_script_on_new_data():
      """The script must summarise readings that it has not seen."""
      import random, subprocess, sys
      from pathlib import Path
      data, summary = Path('/home/user/sensor_data.csv'), Path('/home/user/summary.json')
      saved = {p: p.read_bytes() for p in (data, summary)}
      scales = [(10, 2), (50, 10), (35, 3), (0, 1), (-10, 5)]
      a, b = random.sample(range(5), 2)
      sign = random.choice([-1, 1])
      z = [[random.gauss(0, 1) for _ in scales] for _ in range(100)]
      for row in z:
          row[b] = sign * row[a] + random.gauss(0, 0.1)
      for i in random.sample(range(1, 100), 3):
          z[i][random.randrange(5)] = random.choice([-6, 6])
      rows = [[f'{mean + sd * v:.6f}' for v, (mean, sd) in zip(row, scales)] for row in z]
      for i in [0] + random.sample(range(1, 100), 3):
          rows[i][random.randrange(5)] = ''
      try:
          data.write_text('sensor_A,sensor_B,sensor_C,sensor_D,sensor_E\n' + ''.join(','.join(row) + '\n' for row in rows))
          expected = compute_expected_truth()
          summary.unlink()
          subprocess.run([sys.executable, '/home/user/prep_data.py'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          _check_summary(expected)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/sensor_data.csv
