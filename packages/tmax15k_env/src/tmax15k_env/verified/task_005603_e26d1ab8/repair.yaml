format: 1
made_for: sha256:29ebe5c6efd02ca408025657b85746911e9a78afbe5b8cb58b1f3529db35879c
reason: Any number was accepted as the accuracy and the fix was only searched for as text. The new tests compare
  the accuracy with a reference on random data where the leak changes the result, and observe the environment that
  the wrapper exports.
add_to_instruction: The checks will also run `evaluate.sh` again with other data in the same format in `/home/user/data.csv`.
remove_tests:
- test_pipeline_py_fixed
- test_evaluate_sh_contents
add_tests: |
  import csv, os, random, subprocess
  from pathlib import Path

  _DATA, _OUT, _PIPE = (Path("/home/user") / n for n in ("data.csv", "accuracy.txt", "pipeline.py"))

  def _accuracy(rows, leak=False):
      from sklearn.feature_extraction.text import TfidfVectorizer
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import train_test_split
      texts, labels = [r[0] for r in rows], [int(r[1]) for r in rows]
      a, b, ya, yb = train_test_split(texts, labels, test_size=0.3, random_state=42)
      vec = TfidfVectorizer().fit(texts if leak else a)
      return LogisticRegression(random_state=42).fit(vec.transform(a), ya).score(vec.transform(b), yb)

  def _evaluate():
      _OUT.unlink(missing_ok=True)
      env = dict(os.environ, PYTHONHASHSEED="7", OMP_NUM_THREADS="3")
      subprocess.run(["bash", "/home/user/evaluate.sh"], cwd="/home/user", env=env, capture_output=True, timeout=120, check=True)
      return _OUT.read_text().strip()

  def test_accuracy_without_leak():
      rng = random.SystemRandom()
      saved = _DATA.read_bytes()
      try:
          for _ in range(2):
              while True:
                  rows = [(" ".join(f"w{rng.randrange(600)}" for _ in range(rng.randint(3, 9))), rng.randint(0, 1)) for _ in range(rng.randint(400, 700))]
                  want = _accuracy(rows)
                  if abs(want - _accuracy(rows, leak=True)) > 0.004:
                      break
              _DATA.write_text("text,label\n" + "".join(f'"{t}",{y}\n' for t, y in rows))
              assert abs(float(_evaluate()) - want) < 1e-4
      finally:
          _DATA.write_bytes(saved)
      assert abs(float(_evaluate()) - _accuracy(list(csv.reader(saved.decode().splitlines()))[1:])) < 1e-4

  def test_wrapper_exports_the_variables():
      saved = {p: p.read_bytes() for p in (_PIPE, _OUT)}
      mark = str(random.SystemRandom().random())
      try:
          _PIPE.write_text(f"#!/usr/bin/env python3\nimport os\nprint({mark} if (os.getenv('PYTHONHASHSEED'), os.getenv('OMP_NUM_THREADS')) == ('42', '1') else -1)\n")
          assert _evaluate() == mark
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /home/user/data.csv
