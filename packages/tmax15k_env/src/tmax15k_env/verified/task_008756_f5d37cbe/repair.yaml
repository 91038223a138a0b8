format: 1
made_for: sha256:961b210bd10881a0f515fd61fee31149f693ccf40866a908d3aa7a1b65836b93
reason: Any positive error was paid. It is now compared with that of a linear fit, which the model matches to four
  places. Any grid values were paid as the best parameters, and plain least squares gave the error. The tests now
  repeat the grid search and run the script on other data, where the Bayesian fit and the dropped columns differ.
add_to_instruction: Save the script as `/home/user/pipeline.py`. It will also be run with `python3`, without arguments,
  after `sensor_log.csv` has been replaced by other data with the same columns.
add_tests: |
  import json


  def test_the_error_is_that_of_the_fitted_model():
      import numpy as np

      got = json.load(open("/home/user/pipeline_results.json"))
      table = np.genfromtxt(open("/home/user/data/sensor_log.csv"), delimiter=",", names=True)
      events = table["event_count"]
      events[np.isnan(events)] = int(np.nanmedian(events))
      names = [name for name in table.dtype.names if name not in ("system_load", *got["dropped_columns"])]
      features = np.column_stack([np.ones(len(table)), *(table[name] for name in names)])
      squares = np.linalg.lstsq(features, table["system_load"], rcond=None)[1][0]
      assert abs(got["mse"] - squares / len(table)) < 2e-4


  def _check_pipeline_results(frame):
      """Repeat the pipeline. Any parameters that tie for the best R2 or squared error are accepted."""
      import numpy as np
      from sklearn.linear_model import BayesianRidge
      from sklearn.model_selection import GridSearchCV
      with open("/home/user/pipeline_results.json") as f:
          got = json.load(f)
      frame = frame.assign(event_count=frame["event_count"].fillna(frame["event_count"].median()).astype(int))
      X, y = frame.drop(columns="system_load"), frame["system_load"].to_numpy()
      dropped = sorted(c for c in X if c != "sensor_1" and abs(X[c].corr(X["sensor_1"])) > 0.8)
      assert got["dropped_columns"] == dropped, "The wrong columns were dropped."
      X = X.drop(columns=dropped).to_numpy()
      grid = {k: [1e-6, 1e-2] for k in ("alpha_1", "alpha_2", "lambda_1", "lambda_2")}
      scorings = ["r2", "neg_mean_squared_error"]
      results = GridSearchCV(BayesianRidge(), grid, cv=3, scoring=scorings, refit=False).fit(X, y).cv_results_
      i = list(results["params"]).index(got["best_params"])
      assert any(results["mean_test_" + s].max() - results["mean_test_" + s][i] < 1e-12 for s in scorings), "The parameters are not the best of the grid."
      mse = np.mean((BayesianRidge(**got["best_params"]).fit(X, y).predict(X) - y) ** 2)
      assert abs(got["mse"] - mse) < 2e-4, "The error is not that of the tuned model."

  def test_parameters_are_the_best_of_the_grid():
      import pandas as pd
      with open("/home/user/data/sensor_log.csv") as f:
          _check_pipeline_results(pd.read_csv(f))

  def test_script_on_other_data():
      """The tables are small and noisy, so the Bayesian fit differs clearly from least squares."""
      import subprocess
      from pathlib import Path
      import numpy as np
      import pandas as pd
      data, out = Path("/home/user/data/sensor_log.csv"), Path("/home/user/pipeline_results.json")
      saved = {p: p.read_bytes() for p in (data, out)}
      rng, n = np.random.default_rng(), 60
      try:
          for links in ((0, -3), (3, 3)):
              s1 = rng.normal(size=n)
              s2, s3 = (link * s1 + rng.normal(size=n) for link in links)
              events = rng.poisson(5, n).astype(float)
              load = 2 * s1 + 0.5 * events + rng.normal(0, 3, n)
              events[rng.choice(n, 7, replace=False)] = np.nan
              frame = pd.DataFrame({"sensor_1": s1, "sensor_2": s2, "sensor_3": s3, "event_count": events, "system_load": load}).round(6)
              data.write_text(frame.assign(event_count=["" if np.isnan(e) else str(int(e)) for e in events]).to_csv(index=False))
              out.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/pipeline.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
              _check_pipeline_results(frame)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
