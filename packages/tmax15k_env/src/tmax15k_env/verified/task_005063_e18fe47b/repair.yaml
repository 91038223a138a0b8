format: 1
made_for: sha256:d5ad00ac5bc144cfc5a55ab33fa29d6d22e52b10c29639ba967a4c19645c8bd8
reason: The verifier called a python command that the image lacks, and paid a threshold with no model. It now inspects
  the saved pipeline, retrains on fresh data, and runs the detector with python3 on samples with random labels and
  neutral names.
add_to_instruction: The checks will also run `python3 train.py` in `/home/user` on other data in `train_data.csv`,
  and then run `detector.py` with the new model.
remove_tests:
- test_adversarial_corpus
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

  import re
  from concurrent.futures import ThreadPoolExecutor

  _HEADER = "brightness,contrast,sharpness,motion_corr"
  _INSPECT = '''
  import joblib, pandas
  from sklearn.decomposition import PCA
  from sklearn.pipeline import Pipeline
  model = joblib.load("model.pkl")
  model = getattr(model, "best_estimator_", model)
  assert isinstance(model, Pipeline)
  data = pandas.read_csv("train_data.csv")
  pca = [s for _, s in model.steps if isinstance(s, PCA)]
  assert pca and pca[0].n_samples_ < len(data), "PCA was not fitted on a training split."
  assert model.score(data.drop(columns="label"), data["label"]) > 0.9
  print("sound")
  '''

  def _python(*args):
      return subprocess.run(["python3", *args], cwd="/home/user", capture_output=True, text=True, timeout=120)

  def test_saved_pipeline_and_features():
      r = _python("-c", _INSPECT)
      assert r.stdout.strip() == "sound", r.stderr
      lines = open("/home/user/video_features.csv").read().split()
      assert lines[0] == _HEADER and len(lines) == 61

  def test_training_and_detection_on_fresh_data(tmp_path):
      signs = random.sample([1, 1, -1, -1], 4)
      middle = [random.uniform(0.3, 0.7) for _ in signs]
      def row(label):
          return ",".join(f"{random.gauss(m + s * (0.12 if label else -0.12), 0.1):.5f}" for m, s in zip(middle, signs))
      labels = [0, 1] + random.choices([0, 1], k=7)
      random.shuffle(labels)
      paths = [tmp_path / (os.urandom(6).hex() + ".csv") for _ in labels]
      for path, label in zip(paths, labels):
          path.write_text("\n".join([_HEADER] + [row(label) for _ in range(50)]) + "\n")
      with _set_aside("/home/user/train_data.csv", "/home/user/model.pkl"):
          with open("/home/user/train_data.csv", "w") as f:
              f.write(_HEADER + ",label\n" + "".join(f"{row(y)},{y}\n" for y in random.sample([0, 1] * 500, 1000)))
          r = _python("train.py")
          assert r.returncode == 0 and os.path.isfile("/home/user/model.pkl"), r.stderr
          assert len(re.findall(r"\d+(?:\.\d+)?", r.stdout)) >= 2, "No confidence interval was printed."
          with ThreadPoolExecutor(3) as pool:
              got = list(pool.map(lambda p: _python("/home/user/detector.py", str(p)).stdout.strip(), paths))
      assert got == ["EVIL" if y else "CLEAN" for y in labels]
paths:
  input_paths:
  - /home/user/extract.py
  - /home/user/train_data.csv
  unclassed_paths:
  - /app/eval_corpus/clean
  - /app/eval_corpus/evil
