format: 1
made_for: sha256:bbb93e13fd2fd21e02cc755f75ddb7a9acfb5ae07485b9a4d6d78ed680c9bbb4
reason: The expected slope and intercept did not match the dataset. The report and the predictions are now compared
  with a fit computed in the test, whether or not the rounded parameters are reused.
remove_tests:
- test_report_content
- test_predict_script_output
add_tests: |
  import csv, random, re, statistics, subprocess

  def _fair_models():
      with open("/home/user/dataset.csv") as f:
          rows = list(csv.DictReader(f))
      columns = {k: [float(r[k]) for r in rows] for k in ("sensor_A", "sensor_B", "sensor_C", "target")}
      y = columns.pop("target")
      best = max(columns, key=lambda k: abs(statistics.correlation(columns[k], y)))
      x = columns[best]
      m, b = statistics.linear_regression(x, y)
      refitted = statistics.fmean(y) - round(m, 2) * statistics.fmean(x)
      return best, x, y, [(m, b), (round(m, 2), round(b, 2)), (round(m, 2), round(refitted, 2))]

  def test_report_matches_dataset():
      best, x, y, models = _fair_models()
      with open("/home/user/report.txt") as f:
          got = re.fullmatch(r"\s*Best Feature:\s*(\S+)\s+Slope:\s*(\S+)\s+Intercept:\s*(\S+)\s+MSE:\s*(\S+)\s*", f.read())
      assert got and got[1] == best
      fair = [[round(v, 2) for v in (m, b, statistics.fmean((t - m * s - b) ** 2 for s, t in zip(x, y)))] for m, b in models]
      assert [float(v) for v in got.groups()[1:]] in fair

  def test_predictions_on_fresh_values():
      values = [round(random.uniform(1, 50), 1) for _ in range(12)]
      got = [subprocess.check_output(["/home/user/predict.sh", str(v)], cwd="/home/user", text=True, timeout=20).strip() for v in values]
      assert all(re.fullmatch(r"-?\d*\.\d\d", g) for g in got)
      assert any(all(abs(float(g) - m * v - b) < 0.0101 for g, v in zip(got, values)) for m, b in _fair_models()[3])
paths:
  input_paths:
  - /home/user/dataset.csv
