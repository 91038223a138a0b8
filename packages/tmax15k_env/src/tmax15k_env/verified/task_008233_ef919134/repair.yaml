format: 1
made_for: sha256:f440a0a731618f1a49edb49e924b81ecfeef37e2d47c4fa0e33c7371edcdebf7
reason: The script was never run, and on the handed-out data the outlier step changes nothing. It is now run on
  random data with clear outliers, and the results for the handed-out data are checked as constants.
add_to_instruction: The tests will also put other data with the same columns in `/home/user/raw_data.csv` and run
  your script again.
add_tests: |
  def _check_results(expected):
      with open("/home/user/results.json") as f:
          results = json.load(f)
      for key, value in expected.items():
          assert abs(results[key] - value) <= 1e-3, key


  def test_results_correctness():
      _check_results({"outliers_removed": 0, "t_statistic": 0.0, "p_value": 1.0, "ci_lower": -0.8344, "ci_upper": 0.8344, "best_alpha": 100.0})


  def test_script_on_other_data():
      from pathlib import Path
      import numpy as np
      from scipy.stats import ttest_ind
      rng = np.random.default_rng()
      alphas = [0.01, 0.1, 1.0, 10.0, 100.0]
      while True:
          x = rng.normal(np.arange(5), 1.5, (1000, 5))
          y = x @ rng.uniform(-2, 2, 5) + rng.normal(0, 3, 1000)
          # A few rows lie far beyond the limit, and others stand out but stay well within it.
          for axis, row in enumerate(rng.choice(1000, 5, replace=False)):
              x[row, axis] += rng.uniform(70, 100) if axis < 2 or rng.random() < 0.3 else 12
              y[row] += rng.uniform(30, 80)
          centred = x - x.mean(axis=0)
          distance = np.sqrt((centred @ np.linalg.inv(np.cov(x.T)) * centred).sum(axis=1))
          keep = distance <= 15
          errors = np.zeros(5)
          for fold in np.array_split(np.flatnonzero(keep), 5):
              train = np.setdiff1d(np.flatnonzero(keep), fold)
              mx, my = x[train].mean(axis=0), y[train].mean()
              a = x[train] - mx
              for i, alpha in enumerate(alphas):
                  weights = np.linalg.solve(a.T @ a + alpha * np.eye(5), a.T @ (y[train] - my))
                  errors[i] += np.mean(((x[fold] - mx) @ weights + my - y[fold]) ** 2)
          if np.abs(distance - 15).min() > 1 and np.diff(np.sort(errors))[0] > 1e-6:
              break
      test = ttest_ind(y, y[keep], equal_var=False)
      low, high = test.confidence_interval(0.95)
      data, out = Path("/home/user/raw_data.csv"), Path("/home/user/results.json")
      saved = {p: p.read_bytes() for p in (data, out)}
      try:
          np.savetxt(data, np.column_stack([x, y]), fmt="%.15g", delimiter=",", header="f1,f2,f3,f4,f5,y", comments="")
          out.unlink()
          subprocess.run(["python3", "/home/user/clean_and_tune.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
          _check_results({"outliers_removed": int((~keep).sum()), "t_statistic": test.statistic, "p_value": test.pvalue,
                          "ci_lower": low, "ci_upper": high, "best_alpha": alphas[errors.argmin()]})
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/raw_data.csv
