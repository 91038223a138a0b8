format: 1
made_for: sha256:446418c3134df02031fc0143f56582b7f3fddba24e8493913e93b8ec902bc1f9
reason: The cleaned file was checked only for blanks and the mean only for a wide range. Every kept value is now
  compared with the raw data, the gaps must hold ridge predictions for the reported penalty, and the mean must be
  close to that of the data. The pipeline was never run on other data, so a guessed column and penalty with a plain
  least-squares fill were paid. The script is now rerun on random data with other correlated pairs and with best
  penalties that hold however the folds are cut.
add_to_instruction: Save the whole pipeline as `/home/user/clean.py` (or `/home/user/clean.R`). The checks will
  run it again without arguments from `/home/user`, using the Python of your virtual environment (or `Rscript`),
  with other data in `sensors_raw.csv`. That data has the same columns, but the correlated pair may be another one.
add_tests: |
  def _table(path):
      import numpy as np
      with open(path, newline="") as f:
          header, *rows = [r for r in csv.reader(f) if r]
      return header, np.array([[float(v or "nan") for v in r] for r in rows])


  def test_bootstrap_mean_is_close_to_the_sample_mean():
      _, raw = _table("/home/user/data/sensors_raw.csv")
      with open("/home/user/report.json") as f:
          assert abs(json.load(f)["bootstrap_mean_sensor_D"] - raw[:, 3].mean()) <= 0.03


  def test_cleaned_values_and_imputation():
      import numpy as np
      raw = _table("/home/user/data/sensors_raw.csv")[1][:, [0, 2, 3, 4]]
      header, got = _table("/home/user/cleaned_sensors.csv")
      assert header == ["sensor_A", "sensor_C", "sensor_D", "target_temp"]
      assert got.shape == raw.shape
      present = ~np.isnan(raw)
      assert np.abs(got - raw)[present].max() <= 0.006, "The known values or their order changed."
      with open("/home/user/report.json") as f:
          alpha = json.load(f)["best_ridge_alpha"]
      known = present[:, 3]
      x, y = raw[:, :2] - raw[known, :2].mean(axis=0), raw[known, 3]
      errors = []
      # The features may be left as they are, standardised, or scaled to their range.
      for scale in (1.0, x[known].std(axis=0), np.ptp(x[known], axis=0)):
          z = x / scale
          weights = np.linalg.solve(z[known].T @ z[known] + alpha * np.eye(2), z[known].T @ (y - y.mean()))
          errors.append(np.abs(z[~known] @ weights + y.mean() - got[~known, 3]).max())
      assert min(errors) <= 0.01, "The gaps do not hold the predictions of the ridge model with the reported penalty."


  def test_pipeline_on_fresh_data():
      """The script must find another correlated pair, and both a low and a high best penalty."""
      import json, random, subprocess
      from pathlib import Path
      import numpy as np

      home = Path("/home/user")
      raw, report, cleaned = home / "data/sensors_raw.csv", home / "report.json", home / "cleaned_sensors.csv"
      commands = [[python, "clean.py"] for python in (str(home / "venv/bin/python"), "python3") if (home / "clean.py").is_file()]
      commands += [["Rscript", "clean.R"]] if (home / "clean.R").is_file() else []
      assert commands, "The pipeline script is missing."
      names, rng, n = ["sensor_A", "sensor_B", "sensor_C", "sensor_D", "target_temp"], np.random.default_rng(), 400

      def run():
          for command in commands:
              report.unlink(missing_ok=True)
              cleaned.unlink(missing_ok=True)
              try:
                  subprocess.run(command, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
              except OSError:
                  continue
              if report.is_file() and cleaned.is_file():
                  return json.loads(report.read_text())
          raise AssertionError("The script did not write both outputs.")

      cases = [((0, 1), 10.0), (random.choice([(0, 2), (1, 2)]), 0.1), (random.choice([(0, 2), (1, 2)]), 10.0)]
      saved = {p: p.read_bytes() for p in (raw, report, cleaned) if p.exists()}
      try:
          for (first, drop), alpha in random.sample(cases, 3):
              sensors = rng.normal(rng.uniform(-5, 5, 3), 1, (n, 3))
              sensors[:, drop] = sensors[:, first] * rng.uniform(1, 3) + rng.normal(0, 0.01, n)
              known = np.ones(n, bool)
              known[rng.choice(n, 25, replace=False)] = False
              x = np.delete(sensors, drop, axis=1)
              x = x - x[known].mean(axis=0)
              # However the folds are cut, an almost exact line favours the least penalty,
              # and a target that is uncorrelated with the sensors favours the greatest.
              if alpha == 0.1:
                  y = x @ rng.uniform(2, 5, 2) + rng.normal(0, 0.001, n)
              else:
                  y = rng.normal(0, 2, n)
                  y = y - x @ np.linalg.lstsq(x[known], y[known], rcond=None)[0]
              y = y + rng.uniform(-10, 10)
              table = np.column_stack([sensors, rng.normal(rng.uniform(50, 150), 15, n), np.where(known, y, np.nan)])
              raw.write_text(",".join(names) + "\n" + "".join(",".join("" if np.isnan(v) else repr(float(v)) for v in row) + "\n" for row in table))

              result = run()
              assert result["dropped_column"] == names[drop], "The wrong column was dropped."
              assert abs(result["bootstrap_mean_sensor_D"] - table[:, 3].mean()) <= 0.06, "The bootstrap mean is wrong."
              assert result["best_ridge_alpha"] == alpha, "The penalty is not the one that cross-validation selects."
              header, got = _table(cleaned)
              want = np.delete(table, drop, axis=1)
              assert header == names[:drop] + names[drop + 1:] and got.shape == want.shape
              assert np.abs(got - want)[~np.isnan(want)].max() <= 0.006, "The known values or their order changed."
              errors = []
              for scale in (1.0, x[known].std(axis=0), np.ptp(x[known], axis=0)):
                  z, level = x / scale, y[known].mean()
                  weights = np.linalg.solve(z[known].T @ z[known] + alpha * np.eye(2), z[known].T @ (y[known] - level))
                  errors.append(np.abs(z[~known] @ weights + level - got[~known, 3]).max())
              assert min(errors) <= 0.01, "The gaps do not hold the predictions of the ridge model."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /home/user/data/sensors_raw.csv
