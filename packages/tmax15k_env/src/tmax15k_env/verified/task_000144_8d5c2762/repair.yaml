format: 1
made_for: sha256:380fffbf5f7f65c570b26b0590027369eae844a35c3ad3ff96a8dc01c8490ff1
reason: The C++ program was never built or run. It is now built and run on fresh spectra, covariances, proposals
  and uniform numbers, and its final state is compared with a reference chain.
add_to_instruction: '`mcmc_fit.cpp` will also be rebuilt with `g++ -I/usr/include/eigen3` and run without arguments
  after the four data files have been replaced by others of the same size and format.'
add_tests: |
  import subprocess
  from pathlib import Path

  import numpy as np


  def _write_fresh_chain(folder):
      rng, x = np.random.default_rng(), np.arange(100.0)

      def model(a, mu, sigma):
          return a * np.exp(-((x - mu) ** 2) / (2 * sigma ** 2))

      covariance = np.exp(-((x[:, None] - x) ** 2) / rng.uniform(6, 14)) + 0.1 * np.eye(100)
      peak = rng.uniform([10, 46, 3.5], [14, 52, 5])
      y = model(*peak) + np.linalg.cholesky(covariance) @ rng.normal(size=100)
      proposals, uniforms = peak + rng.normal(size=(1000, 3)) * [1.5, 0.8, 0.5], rng.random(1000).round(8)
      np.savetxt(folder / "covariance.csv", covariance, delimiter=",")
      np.savetxt(folder / "spectrum.csv", np.column_stack((x, y)), delimiter=",", header="x,y", comments="")
      np.savetxt(folder / "proposals.csv", proposals, delimiter=",", header="A,mu,sigma", comments="")
      np.savetxt(folder / "uniform.txt", uniforms, fmt="%.8f")
      inverse = np.linalg.inv(covariance)

      def log_likelihood(state):
          residual = y - model(*state)
          return -0.5 * residual @ inverse @ residual

      state = [10.0, 50.0, 5.0]
      current = log_likelihood(state)
      for proposal, u in zip(proposals, uniforms):
          new = log_likelihood(proposal)
          if u < np.exp(min(0.0, new - current)):
              state, current = proposal, new
      return state


  def test_program_on_fresh_data(tmp_path):
      exe = str(tmp_path / "mcmc_fit")
      for flags in ([], ["-std=c++20"]):
          if subprocess.run(["g++", *flags, "-I/usr/include/eigen3", "/home/user/mcmc_fit.cpp", "-o", exe], capture_output=True).returncode == 0:
              break
      else:
          assert False, "mcmc_fit.cpp does not compile."
      folder, out = Path("/home/user/data"), Path("/home/user/final_state.txt")
      saved = {p: p.read_bytes() for p in [out, *(folder / n for n in ("spectrum.csv", "covariance.csv", "proposals.csv", "uniform.txt"))]}
      try:
          for _ in range(2):
              want = _write_fresh_chain(folder)
              out.unlink(missing_ok=True)
              subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
              got = [float(v) for v in out.read_text().split(",")]
              assert len(got) == 3 and np.allclose(got, want, rtol=0, atol=5e-3), "The final state is wrong for other data."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data/spectrum.csv
  - /home/user/data/covariance.csv
  - /home/user/data/proposals.csv
  - /home/user/data/uniform.txt
