format: 1
made_for: sha256:446418c3134df02031fc0143f56582b7f3fddba24e8493913e93b8ec902bc1f9
reason: The cleaned file was checked only for blanks and the mean only for a wide range. Every kept value is now
  compared with the raw data, the gaps must hold ridge predictions for the reported penalty, and the mean must be
  close to that of the data.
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
paths:
  input_paths:
  - /home/user/data/sensors_raw.csv
