format: 1
made_for: sha256:68f9d9a40835f80618228e4b19a05213a3e3d0ae44412b24ac5961472a12b83a
reason: The requested script was never run, and only the length and the types of the cleaned table were checked.
  The script now runs on fresh data, and both outputs are compared in full with a reference. The original data is
  made again from its seed, so changing the input has no effect.
add_to_instruction: '`python3 /home/user/pipeline.py` will also be run after `/home/user/data.csv` has been replaced
  by other data of the same format, and it must then write both outputs for that data.'
remove_tests:
- test_experiment_json_format_and_values
- test_parquet_schema_and_data
add_tests: |
  import json
  import subprocess
  import sys
  from pathlib import Path

  import numpy as np
  import pandas as pd

  _DATA, _CLEAN, _EXPERIMENT = (Path("/home/user", n) for n in ("data.csv", "clean_data.parquet", "experiment.json"))


  def _dataset(seed, noise):
      rng = np.random.RandomState(seed)
      a, b = rng.uniform(1, 10, 500), rng.uniform(0, 5, 500)
      b[rng.choice(500, 20, replace=False)] = 0.0
      ratio = np.divide(a, b, out=np.zeros(500), where=b != 0)
      target = 2.0 * a + 3.0 * b + 0.5 * ratio + rng.normal(0, noise, 500)
      target[10:16] = np.nan
      return pd.DataFrame({"ID": np.arange(1, 501), "Feature_A": a, "Feature_B": b, "Target": target})


  def _check_outputs(raw):
      want = raw[(raw.Feature_B != 0) & raw.Target.notna()].assign(Ratio=lambda d: d.Feature_A / d.Feature_B)
      got = pd.read_parquet(_CLEAN)
      assert len(got) == len(want), "The cleaned table has the wrong number of rows."
      for column in want:
          assert str(got[column].dtype).lower() == ("int64" if column == "ID" else "float64"), f"{column} has the wrong type."
          assert np.allclose(got.sort_values("ID")[column].to_numpy(float), want[column], rtol=1e-6), f"{column} has wrong values."
      x, y = want[["Feature_A", "Feature_B", "Ratio"]].to_numpy(), want.Target.to_numpy()
      scores = {}
      for alpha in (0.1, 1.0, 10.0):
          errors = []
          for fold in np.array_split(np.arange(len(y)), 5):
              xt, yt = np.delete(x, fold, 0), np.delete(y, fold)
              centred = xt - xt.mean(0)
              w = np.linalg.solve(centred.T @ centred + alpha * np.eye(3), centred.T @ (yt - yt.mean()))
              errors.append(np.mean(((x[fold] - xt.mean(0)) @ w + yt.mean() - y[fold]) ** 2))
          scores[alpha] = np.mean(errors)
      result, best = json.loads(_EXPERIMENT.read_text()), min(scores.values())
      assert scores.get(result["best_alpha"], np.inf) < best + 1e-7, "The chosen alpha is wrong."
      assert abs(result["best_cv_mse"] - best) < 1e-3, "The validation error is wrong."


  def test_outputs_for_the_handed_out_data():
      _check_outputs(_dataset(42, 1))


  def test_pipeline_on_fresh_data():
      saved = {p: p.read_bytes() for p in (_DATA, _CLEAN, _EXPERIMENT)}
      raw = _dataset(None, np.random.default_rng().uniform(0.8, 2))
      try:
          raw.to_csv(_DATA, index=False)
          _CLEAN.unlink()
          _EXPERIMENT.unlink()
          subprocess.run([sys.executable, "/home/user/pipeline.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
          _check_outputs(raw)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data.csv
