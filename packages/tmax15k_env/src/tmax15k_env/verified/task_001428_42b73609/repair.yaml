format: 1
made_for: sha256:db52dad54cbd88054f63cffdc6152c13d7ec30af411f2b06afe0b40864509691
reason: A made-up model beside a broken script was paid, and the verifier loaded the agent's pickle itself. The
  model is now loaded in a child process, and the script is run again on fresh API data and checked for accuracy,
  leakage and the Redis key. A word counter with any regressor, fitted on all rows, was paid. The script is now
  also run on data where only the category predicts the price, and the saved pipeline must hold the required stages,
  fitted on the training rows only.
add_to_instruction: Leave the services running. The checks will also run `python3 /home/user/etl_pipeline.py` again
  while the API serves other data in the same format, and will evaluate the pipeline that it saves. The saved pipeline
  must use scikit-learn's own TF-IDF, `TruncatedSVD` and Ridge estimators, and in the other data the description
  may say nothing about the category.
remove_tests:
- test_pipeline_evaluation_metric
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import csv, json
  import redis

  _MODEL = "/home/user/final_pipeline.pkl"
  _PREDICT = '''
  import gc, json, sys
  import joblib, numpy, pandas
  from sklearn.feature_extraction.text import CountVectorizer
  model = joblib.load(sys.argv[1])
  predictions = numpy.ravel(model.predict(pandas.DataFrame(json.load(sys.stdin)))).tolist()
  words = {str(w) for o in gc.get_objects() if issubclass(type(o), CountVectorizer) for w in getattr(o, "vocabulary_", ())}
  print(json.dumps([predictions, sorted(words)]))
  '''

  def _evaluate(rows):
      features = [{k: r[k] for k in ("description", "category")} for r in rows]
      r = subprocess.run(["python3", "-c", _PREDICT, _MODEL], input=json.dumps(features), cwd="/home/user", capture_output=True, text=True, timeout=120)
      assert r.returncode == 0, r.stderr
      predictions, words = json.loads(r.stdout.splitlines()[-1])
      assert len(predictions) == len(rows)
      return sum(abs(p - float(r["price"])) for p, r in zip(predictions, rows)) / len(rows), set(words)

  def test_saved_pipeline_on_hidden_data():
      assert _evaluate(list(csv.DictReader(open("/app/hidden_data.csv"))))[0] < 45

  def test_script_on_fresh_data():
      categories = ["electronics", "clothing", "home", "toys", "books"]
      base = dict(zip(categories, random.sample(range(100, 1500, 150), 5)))
      def listing(i):
          c = random.choice(categories)
          return {"description": f"Great {c} product with excellent features and durable build item{i}.", "category": c, "price": random.gauss(base[c], 10)}
      cache = redis.Redis("127.0.0.1", 6379)
      cache.delete("pipeline_status")
      with _set_aside("/app/api_data.json", _MODEL):
          with open("/app/api_data.json", "w") as f:
              json.dump([listing(i) for i in range(1000)], f)
          subprocess.run(["python3", "/home/user/etl_pipeline.py"], cwd="/home/user", capture_output=True, timeout=180)
          assert cache.get("pipeline_status") == b"success"
          error, words = _evaluate([listing(i) for i in range(1000, 1200)])
      assert error < 45
      assert words, "The pipeline holds no fitted text features."
      # Each row has a word of its own, so the vocabulary shows how many rows were used for fitting.
      assert sum(f"item{i}" in words for i in range(1000)) <= 810, "The text features were fitted on the test rows too."


  _COUNT_ROWS = """
  import functools
  from sklearn.decomposition import TruncatedSVD
  from sklearn.feature_extraction.text import TfidfTransformer
  from sklearn.preprocessing import TargetEncoder
  def count(cls, name):
      real = getattr(cls, name)
      @functools.wraps(real)
      def method(self, X, *args, **kwargs):
          self.rows_fitted_ = X.shape[0] if hasattr(X, "shape") else len(X)
          return real(self, X, *args, **kwargs)
      setattr(cls, name, method)
  for cls, name in ((TfidfTransformer, "fit"), (TruncatedSVD, "fit_transform"), (TargetEncoder, "fit"), (TargetEncoder, "fit_transform")):
      count(cls, name)
  """
  _DESCRIBE = """
  import gc, json, sys
  import joblib, numpy, pandas
  from sklearn.base import BaseEstimator
  model = joblib.load(sys.argv[1])
  predictions = numpy.ravel(model.predict(pandas.DataFrame(json.load(sys.stdin)))).tolist()
  parts = [o for o in gc.get_objects() if issubclass(type(o), BaseEstimator)]
  fitted = [[[c.__name__ for c in type(o).__mro__], vars(o).get("rows_fitted_")] for o in parts if {"rows_fitted_", "coef_"} & set(vars(o))]
  print(json.dumps([predictions, fitted]))
  """

  def test_every_stage_is_present_and_fitted_on_training_rows(tmp_path):
      categories = ["electronics", "clothing", "home", "toys", "books"]
      base = dict(zip(categories, random.sample(range(100, 1500, 150), 5)))
      def listing(i):
          # The text says nothing about the price, so the category column has to be encoded.
          c = random.choice(categories)
          return {"description": f"Great {random.choice(categories)} product with excellent features and durable build item{i}.",
                  "category": c, "price": random.gauss(base[c], 10)}
      (tmp_path / "sitecustomize.py").write_text(_COUNT_ROWS)
      env = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))}
      held_out = [listing(i) for i in range(1000, 1200)]
      with _set_aside("/app/api_data.json", _MODEL):
          with open("/app/api_data.json", "w") as f:
              json.dump([listing(i) for i in range(1000)], f)
          subprocess.run(["python3", "/home/user/etl_pipeline.py"], cwd="/home/user", env=env, capture_output=True, timeout=180)
          features = [{k: r[k] for k in ("description", "category")} for r in held_out]
          run = subprocess.run(["python3", "-c", _DESCRIBE, _MODEL], input=json.dumps(features), cwd="/home/user", capture_output=True, text=True, timeout=120)
      assert run.returncode == 0, run.stderr
      predictions, fitted = json.loads(run.stdout.splitlines()[-1])
      assert sum(abs(p - r["price"]) for p, r in zip(predictions, held_out)) / len(held_out) < 45, "The category is not used."
      kinds = {name for names, _ in fitted for name in names}
      assert {"TfidfTransformer", "TruncatedSVD"} <= kinds and kinds & {"Ridge", "RidgeCV"}, "A stage of the pipeline is missing."
      assert all(rows is None or rows <= 810 for _, rows in fitted), "A transformation was fitted on the test rows too."
closes:
- loads-agent-code
