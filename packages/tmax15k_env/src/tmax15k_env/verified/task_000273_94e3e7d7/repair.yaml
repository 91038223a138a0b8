format: 1
made_for: sha256:103cdc83c3fca4c3193b5717275bb93023cb15ef6030629fac79befc1a164828
reason: The verifier checked only the types of the components and the timing, so constants were paid. The components
  are now compared with values worked out from the inputs, and the server is started again on fresh data while its
  MFCC and PCA calls are recorded.
add_to_instruction: Put the server in `/home/user/server.py`, so that `python3 /home/user/server.py` runs the whole
  pipeline and starts it. The checks will also start it that way on other CSV files in the same format, with stand-ins
  for `librosa.load` and `librosa.feature.mfcc`.
add_tests: |
  import csv, os, random, signal, socket, subprocess, time
  from pathlib import Path
  import requests

  _PRIMARY, _SECONDARY = Path("/home/user/data/primary.csv"), Path("/home/user/data/secondary.csv")
  # This hook moves the second server to a free port, notes the PCA calls, and stands in for the slow librosa.
  _HOOK = """
  import os, socket, sys, types
  import numpy as np
  from sklearn.decomposition import PCA
  def note(word):
      with open(os.environ["CALL_LOG"], "a") as f:
          print(word, file=f)
  real_bind, real_transform = socket.socket.bind, PCA.transform
  def bind(self, address):
      return real_bind(self, (address[0], int(os.environ["CHECK_PORT"])) if address[1] == 8000 else address)
  def transform(self, X):
      note("transform%d" % np.shape(X)[1])
      return real_transform(self, X)
  def mfcc(*args, n_mfcc=20, **kwargs):
      note("mfcc%d" % n_mfcc)
      return np.ones((n_mfcc, 87))
  socket.socket.bind, PCA.transform = bind, transform
  librosa = sys.modules["librosa"] = types.ModuleType("librosa")
  librosa.feature = sys.modules["librosa.feature"] = types.ModuleType("librosa.feature")
  librosa.load, librosa.feature.mfcc = (lambda *a, **k: (np.ones(44100), 22050)), mfcc
  """

  def _assert_records(url):
      with open(_PRIMARY) as f:
          rows = list(csv.DictReader(f))
      values = [float(r["feature_val"]) for r in rows]
      # The audio features are the same in every row, so all the variance lies along feature_val.
      centred = [v - sum(values) / len(values) for v in values]
      got = [requests.get(f"{url}/record?id={r['id']}", timeout=30).json() for r in rows]
      for g, r in zip(got, rows):
          assert type(g["id"]) is int and (g["id"], g["token_count"]) == (int(r["id"]), len(r["text_description"].split()))
      assert any(all(abs(g["pca_1"] - sign * c) < 0.01 for g, c in zip(got, centred)) for sign in (1, -1))
      assert all(abs(g["pca_2"]) < 0.01 for g in got)

  def test_components_match_the_data():
      _assert_records("http://127.0.0.1:8000")

  def test_server_on_fresh_data(tmp_path):
      log = tmp_path / "calls"
      log.write_text("")
      (tmp_path / "sitecustomize.py").write_text(_HOOK)
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      ids = random.sample(range(1, 1000), 8)
      saved = {p: p.read_bytes() for p in (_PRIMARY, _SECONDARY)}
      _PRIMARY.write_text("id,text_description,feature_val\n" + "".join(
          f"{i},{' '.join(['word'] * random.randint(1, 9))},{random.uniform(1, 50):.2f}\n" for i in ids))
      _SECONDARY.write_text("id,category\n" + "".join(f"{i},{'' if i == ids[0] else 'A'}\n" for i in sorted(ids)))
      env = dict(os.environ, PYTHONPATH=str(tmp_path), CALL_LOG=str(log), CHECK_PORT=str(port))
      server = subprocess.Popen(["python3", "/home/user/server.py"], cwd="/home/user", env=env, start_new_session=True,
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          for _ in range(900):
              assert server.poll() is None, "The server stopped."
              with socket.socket() as s:
                  if s.connect_ex(("127.0.0.1", port)) == 0:
                      break
              time.sleep(0.1)
          _assert_records(f"http://127.0.0.1:{port}")
          assert "mfcc13" in log.read_text().split(), "The audio features were not extracted."
          log.write_text("")
          assert requests.get(f"http://127.0.0.1:{port}/benchmark", timeout=90).json()["avg_inference_time_ms"] > 0
          assert log.read_text().split().count("transform14") >= 1000, "The benchmark did not run the transform 1000 times."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
          if server.poll() is None:
              os.killpg(server.pid, signal.SIGKILL)
          server.wait()
paths:
  input_paths:
  - /home/user/data/primary.csv
  - /home/user/data/secondary.csv
  - /app/audio/sample.wav
