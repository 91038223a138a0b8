format: 1
made_for: sha256:491e85da3fc718ba70a5e99565dad6fac878fda5dbf00eb43d4486795a0133ba
reason: The expected coefficients did not match the handed-out data, and the program was never run. The constants
  now come from a least-squares fit of that data, and a new test compiles the program and runs it on a random dataset.
add_to_instruction: The tests will also compile `/home/user/fit_model.c` with `gcc` and `-lm` and run it without
  arguments on another dataset of the same shape at `/home/user/data.csv`.
add_tests: |
  def _assert_close(name, expected, tolerance):
      with open("/home/user/" + name) as f:
          got = [float(x) for x in f.read().strip().split(",")]
      assert len(got) == 3 and all(abs(g - e) <= tolerance for g, e in zip(got, expected)), name + " is wrong."


  def test_analytical_results():
      _assert_close("analytical_results.txt", [2.43517, 1.15403, -0.80103], 0.002)


  def test_program_on_fresh_data(tmp_path):
      """The program must fit a fresh dataset of the same shape."""
      import subprocess
      import numpy as np
      exe = str(tmp_path / "fit_model")
      build = subprocess.run(["gcc", "-O2", "/home/user/fit_model.c", "-o", exe, "-lm"], capture_output=True, text=True)
      assert build.returncode == 0, build.stderr
      rng = np.random.default_rng()
      X = np.c_[np.ones(100), rng.uniform(-5, 5, (100, 2)).round(4)]
      y = (X @ rng.uniform(-3, 3, 3) + rng.normal(0, 1, 100)).round(4)
      expected = np.linalg.lstsq(X, y, rcond=None)[0]
      saved = {}
      for name in ("data.csv", "analytical_results.txt", "mcmc_results.txt"):
          with open("/home/user/" + name, "rb") as f:
              saved["/home/user/" + name] = f.read()
      try:
          for path in saved:
              os.remove(path)
          np.savetxt("/home/user/data.csv", np.c_[X[:, 1:], y], fmt="%.4f", delimiter=",", header="x1,x2,y", comments="")
          subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          _assert_close("analytical_results.txt", expected, 0.002)
          _assert_close("mcmc_results.txt", expected, 0.05)
      finally:
          for path, content in saved.items():
              with open(path, "wb") as f:
                  f.write(content)
paths:
  unclassed_paths:
  - /home/user/data.csv
