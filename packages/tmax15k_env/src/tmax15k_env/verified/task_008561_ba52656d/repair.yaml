format: 1
made_for: sha256:5dc32c10dbf62e3caeb8c7109387af005a664f27aebe3b2d69becc0915651f54
reason: Wide fixed bounds paid guessed rates. The script is now run again on fresh data with other rates, once for
  each outcome of the hypothesis, and compared with a fit made in the test.
add_to_instruction: Save your script as `/home/user/mcmc.py`. The checks will also run `python3 /home/user/mcmc.py`
  again on other data in the same format.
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
paths:
  input_paths:
  - /home/user/protein_kinetics.csv
