format: 1
made_for: sha256:bf3735ae2ce4efe4b2ee8e53da6d892e62a5d0d8a250a3dde9e96bf0f1e1bff3
reason: The verifier never ran normalize.sh and accepted any numbers as log-probabilities. It now runs the script
  on random data whose extremes lie in the test rows, checks the log-probabilities, and checks that the dataset
  is the original one.
add_to_instruction: Your `normalize.sh` will be run again from `/home/user` after `embeddings.csv` has been replaced
  by 100 other rows of the same format.
add_tests: |
  def test_normalize_on_new_data():
      """The script is run on data whose extremes lie in the test rows, where the leak shows."""
      import random, subprocess
      from pathlib import Path

      home = Path("/home/user")
      source, train, test = home / "embeddings.csv", home / "train.csv", home / "test.csv"
      rows = [[round(random.uniform(1, 9), 4) for _ in range(3)] + [random.randint(0, 1)] for _ in range(100)]
      rows[79][0], rows[0][1] = 9.5, 0.5
      for c in range(3):
          rows[80 + c][c] = round(random.uniform(11, 13), 4)
          rows[97 + c][c] = round(random.uniform(-2, -1), 4)
      low = [min(r[c] for r in rows[:80]) for c in range(3)]
      high = [max(r[c] for r in rows[:80]) for c in range(3)]
      expected = [[(r[c] - low[c]) / (high[c] - low[c]) for c in range(3)] + [r[3]] for r in rows]
      saved = {p: p.read_bytes() for p in (source, train, test, home / "test_log_probs.txt") if p.exists()}
      try:
          source.write_text("".join("%.4f,%.4f,%.4f,%d\n" % tuple(r) for r in rows))
          train.unlink(missing_ok=True)
          test.unlink(missing_ok=True)
          subprocess.run(["bash", str(home / "normalize.sh")], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          for path, want in ((train, expected[:80]), (test, expected[80:])):
              got = [[float(x) for x in line.split(",")] for line in path.read_text().split()]
              assert len(got) == len(want), f"{path.name} has a wrong number of rows."
              for g, w in zip(got, want):
                  assert g == pytest.approx(w, abs=1.1e-4), f"{path.name} is wrong for new data."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  def test_log_probs_values():
      """The log-probabilities must be those of the model on the normalized data."""
      import numpy as np

      train = np.loadtxt("/home/user/train.csv", delimiter=",")
      test = np.loadtxt("/home/user/test.csv", delimiter=",")[:, :3]
      got = np.loadtxt("/home/user/test_log_probs.txt", delimiter=",")
      for c in (0, 1):
          x = train[train[:, 3] == c, :3]
          var = x.var(axis=0) + 1e-9
          want = -0.5 * (np.log(2 * np.pi * var) + (test - x.mean(axis=0)) ** 2 / var).sum(axis=1) + np.log(len(x) / len(train))
          assert np.allclose(got[:, c], want, atol=1e-3), "The log-probabilities do not match the data."


  def test_embeddings_unchanged():
      """The dataset must still be the one that was handed out."""
      import numpy as np

      rng = np.random.RandomState(42)
      original = np.column_stack([rng.randn(100, 3) * 2 + 5, rng.randint(0, 2, 100)])
      assert np.allclose(np.loadtxt("/home/user/embeddings.csv", delimiter=","), original, atol=1e-4), "embeddings.csv was changed."
paths:
  editable_paths:
  - /home/user/embeddings.csv
