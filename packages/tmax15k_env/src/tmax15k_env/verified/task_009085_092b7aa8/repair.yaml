format: 1
made_for: sha256:491e85da3fc718ba70a5e99565dad6fac878fda5dbf00eb43d4486795a0133ba
reason: The expected coefficients did not match the handed-out data, and the program was never run. The constants
  now come from a least-squares fit of that data, and a new test compiles the program and runs it on a random dataset.
  A program with no sampler was paid for copying the least-squares line. It is now also run on data where the prior
  moves the posterior mean, and its result must come from the random numbers that it draws.
add_to_instruction: The tests will also compile `/home/user/fit_model.c` with `gcc` and `-lm` and run it without
  arguments on another dataset of the same shape at `/home/user/data.csv`. On such data the prior may matter, so
  the MCMC results are compared with the true posterior means. The sampler must draw its random numbers from `rand()`,
  because the tests may link in their own `rand` and `srand` to run the chain on other random streams.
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


  _RAND_SHIM = r"""
  #include <stdio.h>
  #include <stdlib.h>
  static long calls;
  void srand(unsigned seed) { srandom(seed + atoi(getenv("FIT_SEED"))); }
  int rand(void) { calls++; return 1 + random() % (RAND_MAX - 1000); }
  __attribute__((destructor)) static void report(void) {
      FILE *f = fopen(getenv("FIT_CALLS"), "w");
      fprintf(f, "%ld", calls);
      fclose(f);
  }
  """

  def test_sampler_follows_the_posterior(tmp_path):
      """A weak predictor with a large coefficient pulls the posterior mean away from least squares."""
      import subprocess
      from pathlib import Path
      import numpy as np
      exe, shim, calls = (tmp_path / n for n in ("fit_model", "shim.c", "calls"))
      shim.write_text(_RAND_SHIM)
      build = subprocess.run(["gcc", "-O2", "/home/user/fit_model.c", str(shim), "-o", str(exe), "-lm"], capture_output=True, text=True)
      assert build.returncode == 0, build.stderr
      rng = np.random.default_rng()
      weak = rng.uniform(-1, 1, 100)
      weak -= weak.mean()
      X = np.c_[np.ones(100), weak * 0.5 / np.linalg.norm(weak), rng.uniform(-1, 1, 100)].round(4)
      beta = [rng.uniform(-3, 3), rng.choice([-1, 1]) * rng.uniform(85, 95), rng.uniform(-3, 3)]
      y = (X @ beta + rng.normal(0, 1, 100)).round(4)
      ols = np.linalg.solve(X.T @ X, X.T @ y)
      posterior = np.linalg.solve(X.T @ X + np.eye(3) / 100, X.T @ y)
      data, analytical, mcmc = paths = [Path("/home/user", n) for n in ("data.csv", "analytical_results.txt", "mcmc_results.txt")]
      saved = {p: p.read_bytes() for p in paths}
      seen = set()
      try:
          np.savetxt(data, np.c_[X[:, 1:], y], fmt="%.4f", delimiter=",", header="x1,x2,y", comments="")
          for seed in rng.integers(1, 10 ** 6, 2):
              analytical.unlink()
              mcmc.unlink()
              env = {**os.environ, "FIT_SEED": str(seed), "FIT_CALLS": str(calls)}
              subprocess.run([str(exe)], cwd="/home/user", env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
              _assert_close("analytical_results.txt", ols, 0.01)
              got = read_results(mcmc)
              # The bounds are about six times the Monte Carlo error of the prescribed chain.
              assert len(got) == 3 and (abs(got - posterior) < [0.05, 1.9, 0.1]).all(), "The MCMC result is not the posterior mean."
              assert int(calls.read_text()) >= 500000, "The program draws too few random numbers for the chain."
              seen.add(tuple(got))
          assert len(seen) > 1, "The MCMC result does not depend on the random numbers."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/data.csv
