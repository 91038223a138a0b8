format: 1
made_for: sha256:95aad2ce8713af3247ae41ddee21522dd31a7f977a6fccda0be4241dc4a15e7c
reason: The script was never run, and any four numbers and any large file were paid. The stored statistics must
  now be consistent and the plot must be a real picture. The script is also run on fresh data while its fits, predictions,
  t-test and boxplot are recorded, and its results must come from those calls.
add_to_instruction: Report the times in seconds. The script will be run again on another `/home/user/data.csv` with
  the same columns while its calls to scikit-learn, SciPy and Matplotlib are recorded, so do all the work in one
  process.
add_tests: |
  import json
  import random
  import subprocess
  import sys
  import time
  from pathlib import Path

  import numpy as np
  from PIL import Image
  from scipy.special import stdtr

  _DATA, _RESULTS, _PLOT = (Path("/home/user", n) for n in ("data.csv", "results.json", "benchmark_plot.png"))
  _RECORDER = """
  import atexit, functools, json, runpy, sys, time
  import numpy as np, scipy.stats
  from matplotlib.axes import Axes
  from sklearn.linear_model import Ridge
  from sklearn.tree import DecisionTreeRegressor
  calls, destination = {}, sys.argv.pop()
  def watch(owner, name, label, describe):
      original = getattr(owner, name)
      @functools.wraps(original)
      def wrapper(*args, **kwargs):
          start = time.perf_counter()
          result = original(*args, **kwargs)
          calls.setdefault(label, []).append(describe(args, kwargs, result, time.perf_counter() - start))
          return result
      setattr(owner, name, wrapper)
  for label, model in (('ridge', Ridge), ('tree', DecisionTreeRegressor)):
      for name in ('fit', 'predict'):
          watch(model, name, label + name, lambda a, k, r, t: [list(np.shape(a[1] if len(a) > 1 else k['X'])), t])
  watch(scipy.stats, 'ttest_ind', 'ttest', lambda a, k, r, t: [
      [np.asarray(v, float).tolist() for v in (*a, k.get('a'), k.get('b')) if v is not None][:2], float(r[0]), float(r[1])])
  watch(Axes, 'bxp', 'boxes', lambda a, k, r, t: len(r['medians']))
  atexit.register(lambda: open(destination, 'w').write(json.dumps(calls)))
  sys.argv = ['/home/user/benchmark.py']
  runpy.run_path(sys.argv[0], run_name='__main__')
  """


  def test_statistics_are_consistent():
      r = json.loads(_RESULTS.read_text())
      assert set(r) == {"mean_time_ridge", "mean_time_tree", "t_statistic", "p_value"}
      assert r["mean_time_ridge"] > 0 and r["mean_time_tree"] > 0, "The mean times must be positive."
      # The bounds cover the degrees of freedom of both forms of the test.
      low, high = (2 * stdtr(df, -abs(r["t_statistic"])) for df in (198, 99))
      p = r["p_value"]
      slack = 1e-4 if p == round(p, 10) else 1e-300
      assert low * 0.9 - slack <= p <= high * 1.1 + slack, "The p-value does not belong to the t-statistic."


  def test_benchmark_plot():
      with Image.open(_PLOT) as image:
          assert image.format == "PNG" and min(image.size) >= 100
          low, high = image.convert("RGBA").convert("LA").getextrema()[0]
      assert low < high, "The plot is blank."


  def test_script_really_benchmarks(tmp_path):
      saved = {p: p.read_bytes() for p in (_DATA, _RESULTS, _PLOT)}
      rows, record = random.randint(1000, 1500), tmp_path / "calls.json"
      try:
          np.savetxt(_DATA, np.random.default_rng().normal(size=(rows, 6)), delimiter=",", header="f1,f2,f3,f4,f5,target", comments="")
          _RESULTS.unlink()
          _PLOT.unlink()
          start = time.perf_counter()
          run = subprocess.run([sys.executable, "-c", _RECORDER, str(record)], cwd="/home/user",
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240)
          elapsed = time.perf_counter() - start
          assert run.returncode == 0, run.stderr[-500:]
          calls, r = json.loads(record.read_text()), json.loads(_RESULTS.read_text())
          for model in ("ridge", "tree"):
              assert any(shape == [rows, 5] for shape, _ in calls.get(model + "fit", [])), "A model was not trained on the whole dataset."
              times = [t for shape, t in calls.get(model + "predict", []) if shape == [rows, 5]]
              assert len(times) >= 100, "A model did not predict the whole dataset 100 times."
              assert min(times) / 4 <= r["mean_time_" + model] <= elapsed / 100, "A mean time was not measured."
          means = sorted([r["mean_time_ridge"], r["mean_time_tree"]])
          assert any([len(s) for s in samples] == [100, 100]
                     and np.allclose(sorted(np.mean(samples, axis=1)), means, rtol=1e-3, atol=1e-6)
                     and np.allclose([t, p], [r["t_statistic"], r["p_value"]], atol=1e-4)
                     for samples, t, p in calls.get("ttest", [])), "The results do not come from a t-test of the timings."
          assert sum(calls.get("boxes", [])) >= 2, "Two boxes were not drawn."
          test_benchmark_plot()
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data.csv
