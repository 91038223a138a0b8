format: 1
made_for: sha256:be7f1206fc0d98d277f4f0d2683dbc6b37c3cbd4e015b074fc11e05ec3719ff9
reason: The two expected constants did not match the supplied data. The metrics are now worked out from the inputs,
  the plot must be a real picture, and the pipeline is run again on fresh data and weights.
add_to_instruction: The checks will also run `python3 /home/user/etl_pipeline.py` again on other sensor data and
  weights in the same format.
remove_tests:
- test_pipeline_metrics_json
add_tests: |
  import json, subprocess
  from pathlib import Path
  import numpy as np
  import pandas as pd

  _DATA, _WEIGHTS, _METRICS, _PLOT = (Path("/home/user", n) for n in
      ("sensor_data.csv", "model_weights.json", "pipeline_metrics.json", "inference_plot.png"))

  def _check_outputs():
      from PIL import Image
      x = pd.read_csv(_DATA)["X"]
      w = {k: np.array(v) for k, v in json.loads(_WEIGHTS.read_text()).items()}
      clean = x.fillna(x.median()).clip(-10, 10).to_numpy()[:, None]
      mean = (np.maximum(clean @ w["W1"] + w["b1"], 0) @ w["W2"] + w["b2"]).mean()
      got = json.loads(_METRICS.read_text())
      assert set(got) == {"median_imputed", "mean_prediction", "inference_time_seconds"}
      assert abs(got["median_imputed"] - x.median()) < 0.01
      assert abs(got["mean_prediction"] - mean) < 0.01
      assert got["inference_time_seconds"] > 0
      with Image.open(_PLOT) as image:
          pixels = np.asarray(image.convert("L"))
      assert pixels.std() > 1, "The plot is blank."
      return pixels

  def test_outputs_match_inputs():
      _check_outputs()

  def test_pipeline_on_fresh_inputs():
      before = _check_outputs()
      saved = {p: p.read_bytes() for p in (_DATA, _WEIGHTS, _METRICS, _PLOT)}
      rng = np.random.default_rng()
      x = rng.normal(rng.uniform(1, 3), 5, int(rng.integers(600, 900)))
      x[:50], x[50:90], x[90:110] = np.nan, 50.0, -50.0
      rng.shuffle(x)
      u = rng.uniform(0.5, 2, 7).round(2).tolist()
      try:
          pd.DataFrame({"X": x}).to_csv(_DATA, index=False)
          _WEIGHTS.write_text(json.dumps({"W1": [[u[0], -u[1]]], "b1": u[2:4], "W2": [[u[4]], [u[5]]], "b2": [-u[6]]}))
          _METRICS.unlink()
          _PLOT.unlink()
          subprocess.run(["python3", "/home/user/etl_pipeline.py"], cwd="/home/user", capture_output=True, timeout=120)
          assert not np.array_equal(_check_outputs(), before), "The plot does not depend on the data."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/sensor_data.csv
  - /home/user/model_weights.json
  editable_paths:
  - /home/user/etl_pipeline.py
