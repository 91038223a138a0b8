format: 1
made_for: sha256:171ab2f7b4f600a89da5788dcab7c5c6dd79a551e10e50281748af91eb6e1ed3
reason: The verifier demanded unstated column names, loaded the model in its own process, and never checked the
  package or the cleaning. The model is now queried in a child process under any column prefix, the installed scorer
  is tested, and the script is rerun on data in which every category is misspelled.
add_to_instruction: Fit the classifier on a DataFrame with the columns `age`, `income` and one column per category
  whose name ends with that category's name, and save the classifier itself. If `rapidfuzz` cannot be installed,
  give the package its own implementation of the scorer; only `thefuzz.fuzz.ratio` has to work, under `python3`.
  The checks will also run `python3 /home/user/clean_and_train.py` again on other data in the same format.
remove_tests:
- test_model_accuracy
add_tests: |
  import json, random, string, subprocess
  from pathlib import Path
  import pandas as pd

  _CATEGORIES = ["Clothing", "Electronics", "Home & Garden", "Sports", "Toys"]
  _PREDICT = """
  import json, sys, pandas
  from joblib import load
  model = load('/home/user/model.pkl')
  assert type(model).__name__ == 'RandomForestClassifier' and model.random_state == 42
  data = json.load(sys.stdin)
  names = getattr(model, 'feature_names_in_', list(data))
  frame = pandas.DataFrame({n: data[next(k for k in data if n.endswith(k))] for n in names})
  print(json.dumps([int(v) for v in model.predict(frame)]))
  """

  def _child(code, value):
      r = subprocess.run(["python3", "-c", code], input=json.dumps(value), cwd="/", capture_output=True, text=True, timeout=90)
      assert r.returncode == 0, r.stderr[-1000:]
      return json.loads(r.stdout.splitlines()[-1])

  def _accuracy(features, target):
      got = _child(_PREDICT, features)
      assert len(got) == len(target)
      return sum(a == b for a, b in zip(got, target)) / len(target)

  def test_model_on_hidden_set():
      d = pd.read_csv("/hidden/test.csv").sample(frac=1).rename(columns={"cat_" + c: c for c in _CATEGORIES})
      assert _accuracy(d[["age", "income"] + _CATEGORIES].to_dict("list"), d["target"].tolist()) >= 0.85

  def test_installed_ratio_works():
      pairs, want = [], []
      for _ in range(30):
          a = random.sample(string.ascii_lowercase, random.randint(5, 20))
          kept = [c for c in a if random.random() < 0.7]
          b = list(kept)
          for digit in random.sample(string.digits, random.randint(1, 4)):
              b.insert(random.randint(0, len(b)), digit)
          pairs.append(["".join(a), "".join(b)])
          want.append(200 * len(kept) / (len(a) + len(b)))
      for prefix in ("", "import sys; sys.path.insert(0, '/app/thefuzz-0.20.0'); "):
          got = _child(prefix + "import json, sys; from thefuzz import fuzz; print(json.dumps([fuzz.ratio(*p) for p in json.load(sys.stdin)]))", pairs)
          assert len(got) == len(want) and all(abs(g - w) <= 1 for g, w in zip(got, want))

  def test_script_cleans_fresh_data():
      positive = random.sample(_CATEGORIES, 2)
      def people(n):
          cats = random.choices(_CATEGORIES, k=n)
          ages = [random.randint(18, 69) for _ in cats]
          return ({"age": ages, "income": [random.randint(30000, 119999) for _ in cats]}, cats,
                  [int((c in positive) != (a > 55)) for c, a in zip(cats, ages)])
      def misspell(c):
          i = random.randrange(len(c))
          return c[:i] + random.choice(["", "q", "z", "x", "j" + c[i]]) + c[i + 1:]
      train, model = Path("/home/user/data/train.csv"), Path("/home/user/model.pkl")
      saved = {p: p.read_bytes() for p in (train, model)}
      try:
          features, cats, target = people(1000)
          pd.DataFrame({**features, "favorite_category": list(map(misspell, cats)), "target": target}).to_csv(train, index=False)
          model.unlink()
          subprocess.run(["python3", "/home/user/clean_and_train.py"], cwd="/home/user", capture_output=True, timeout=120)
          features, cats, target = people(400)
          features.update({k: [int(c == k) for c in cats] for k in _CATEGORIES})
          assert _accuracy(features, target) >= 0.93
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/data/train.csv
closes:
- loads-agent-code
