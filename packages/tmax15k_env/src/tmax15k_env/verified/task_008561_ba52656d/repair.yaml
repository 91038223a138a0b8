format: 1
made_for: sha256:5dc32c10dbf62e3caeb8c7109387af005a664f27aebe3b2d69becc0915651f54
reason: Wide fixed bounds paid guessed rates. The script is now run again on fresh data with other rates, once for
  each outcome of the hypothesis, and compared with a fit made in the test. The two rates were far apart on all
  test data, so a point fit with an all-or-nothing probability was paid. The script is now also run on two series
  where the rates overlap, and its probability and means are compared with the posterior.
add_to_instruction: Save your script as `/home/user/mcmc.py`. The checks will also run `python3 /home/user/mcmc.py`
  again on other data in the same format. The other data may have a different number of time points.
add_tests: |
  import json, subprocess
  from pathlib import Path
  import numpy as np
  from scipy.integrate import odeint
  from scipy.optimize import least_squares

  def _curves(k, t):
      a, b, c, d = k
      m = np.array([[-a, b, 0], [a, -b - c, d], [0, c, -d]])
      return odeint(lambda y, _: m @ y, [1.0, 0, 0], t, rtol=1e-10, atol=1e-12)

  def test_script_on_fresh_data():
      data, result = Path("/home/user/protein_kinetics.csv"), Path("/home/user/analysis_result.json")
      saved = {p: p.read_bytes() for p in (data, result)}
      rng = np.random.default_rng()
      t = np.linspace(0, 10, 50)
      ranges = [([0.9, 0.2, 0.2, 0.1], [1.5, 0.4, 0.45, 0.2]), ([0.25, 0.15, 0.9, 0.2], [0.45, 0.25, 1.2, 0.3])]
      try:
          for i in rng.permutation(2):
              k = rng.uniform(*ranges[i])
              observed = _curves(k, t) + rng.normal(0, 0.05, (len(t), 3))
              fit = least_squares(lambda x: (_curves(x, t) - observed).ravel() / 0.05, k, bounds=(0.01, 2), diff_step=1e-4)
              spread = np.sqrt(np.diag(np.linalg.inv(fit.jac.T @ fit.jac)))
              np.savetxt(data, np.column_stack([t, observed]), fmt="%.12f", delimiter=",", header="time,U,I,B", comments="")
              result.unlink()
              subprocess.run(["python3", "/home/user/mcmc.py"], cwd="/home/user", capture_output=True, timeout=300)
              got = json.loads(result.read_text())
              for key, j in (("mean_k_UI", 0), ("mean_k_IB", 2)):
                  assert abs(got[key] - fit.x[j]) < (1.5, 2.5)[i] * spread[j] + 0.03, f"{key} does not fit the data."
              assert abs(got["p_k_UI_greater_k_IB"] - (1 - i)) < 0.05
              assert got["reject_null"] is bool(i == 0)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)


  def _log_posterior(k, t, observed):
      """The log posterior of each row of rates, from the closed-form solution of the model."""
      a, b, c, d = np.clip(k, 0.01, 2).T[:, :, None]
      total, product = a + b + c + d, a * c + a * d + b * d
      gap = np.sqrt(total ** 2 - 4 * product)
      slow, fast = (gap - total) / 2, (-gap - total) / 2
      def state(start, slope, rest):
          weight = (slope - fast * (start - rest)) / gap
          return rest + weight * np.exp(slow * t) + (start - rest - weight) * np.exp(fast * t)
      u, bound = state(1, -a, b * d / product), state(0, 0, a * c / product)
      squares = ((np.stack([u, 1 - u - bound, bound], axis=-1) - observed) ** 2).sum(axis=(1, 2))
      return np.where(((k >= 0.01) & (k <= 2)).all(axis=1), -squares / (2 * 0.05 ** 2), -np.inf)

  def _close_rates(k_ib, n=10):
      """A short series whose posterior is wide enough for the chain to mix, and its summary by importance sampling."""
      rng, t, k = np.random.default_rng(7), np.linspace(0, 10, n), np.array([0.5, 0.12, k_ib, 0.12])
      observed = _curves(k, t) + rng.normal(0, 0.02, (n, 3))
      draws = k + rng.normal(0, 0.15, (100000, 4))
      log_weights = _log_posterior(draws, t, observed) + ((draws - k) ** 2).sum(axis=1) / (2 * 0.15 ** 2)
      weights = np.exp(log_weights - log_weights.max())
      weights /= weights.sum()
      return t, observed, weights @ draws, weights @ (draws[:, 0] > draws[:, 2])

  def test_probability_when_the_rates_are_close():
      data, result = Path("/home/user/protein_kinetics.csv"), Path("/home/user/analysis_result.json")
      saved = {p: p.read_bytes() for p in (data, result)}
      try:
          for k_ib in (0.455, 0.63):
              t, observed, means, probability = _close_rates(k_ib)
              np.savetxt(data, np.column_stack([t, observed]), fmt="%.12f", delimiter=",", header="time,U,I,B", comments="")
              result.unlink()
              subprocess.run(["python3", "/home/user/mcmc.py"], cwd="/home/user", capture_output=True, timeout=300)
              got = json.loads(result.read_text())
              p = got["p_k_UI_greater_k_IB"]
              # The tolerances are about four times the sampling error of the prescribed chain.
              assert 0.02 < p < 0.98 and abs(p - probability) < 0.21, "The probability is not that of the posterior."
              assert abs(got["mean_k_UI"] - means[0]) < 0.07 and abs(got["mean_k_IB"] - means[2]) < 0.07, "The means are not those of the posterior."
              assert got["reject_null"] is (p > 0.95)
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  input_paths:
  - /home/user/protein_kinetics.csv
