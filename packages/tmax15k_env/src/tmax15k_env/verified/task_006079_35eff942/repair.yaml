format: 1
made_for: sha256:c6c1e0b2715274559f22ee2025dd116e5baf9a092b49991bddc9c39b63db8632
reason: The compiled simulator was never run, so an empty executable was paid. It is now run with random stable
  parameters and its profile is compared with the scheme. The answer could be guessed among ten values of alpha,
  and the wording on stability allowed two step counts. The limit is now defined, and the fitting script is run
  again on references that need a real mesh search.
add_to_instruction: The compiled `heat_sim` will also be run with other arguments, so keep its output format. A
  time step that lies exactly on the stability limit counts as stable, and each `N` is to be judged with its smallest
  stable `M`. Save the script that does the fit and the mesh search as `/home/user/fit.py`. It will be run again
  as `python3 /home/user/fit.py` from `/home/user`, with another `reference.csv` (same format, possibly another
  `alpha` from the same range and a small measurement error), and must then write the answer for that data to `/home/user/solution.txt`
  within a minute.
add_tests: |
  import math
  import random
  import subprocess


  def test_simulator_runs():
      for _ in range(3):
          n, m, alpha = random.randint(10, 20), random.randint(50, 90), random.randint(1, 10) / 100
          output = subprocess.run(["/home/user/heat_sim", str(n), str(m), str(alpha)], capture_output=True, text=True, timeout=30).stdout
          rows = [[float(v) for v in line.split(",")] for line in output.split()[1:]]
          # Each step of the scheme scales the initial sine by the same factor.
          decay = (1 - 4 * alpha * (0.5 / m) * n * n * math.sin(math.pi / (2 * n)) ** 2) ** m
          assert len(rows) == n + 1, "The simulator does not print one row per grid point."
          for i, (x, u) in enumerate(rows):
              assert abs(x - i / n) < 1e-5 and abs(u - decay * math.sin(math.pi * i / n)) < 1e-5, "The simulated profile is wrong."


  def _mesh_case(rng):
      """A measured profile whose answer needs a refined mesh and is clear of every rounding edge."""
      while True:
          k, bias = rng.randint(2, 10), rng.uniform(0.003, 0.0046)
          peak = math.exp(-k / 100 * math.pi ** 2 * 0.5) + bias
          def error(n, m):
              decay = (1 - 2 * k / 100 / m * n * n * math.sin(math.pi / (2 * n)) ** 2) ** m
              return abs(decay - peak) * math.sin(math.pi * (n // 2) / n)
          for n in range(10, 40):
              m = -(-k * n * n // 100)
              on_limit = k * n * n % 100 == 0
              errors = [error(n, m)] + [error(n, m + 1)] * on_limit
              if min(errors) > 0.00502:
                  continue
              if n > 11 and not on_limit and errors[0] < 0.00498:
                  return peak, (k, n, m)
              break

  def test_fit_on_other_references():
      from pathlib import Path
      assert os.path.isfile("/home/user/fit.py"), "/home/user/fit.py is missing."
      reference, answer = Path("/home/user/reference.csv"), Path("/home/user/solution.txt")
      saved = {p: p.read_bytes() for p in (reference, answer) if p.exists()}
      rng, cases = random.Random(), {}
      while len(cases) < 3:
          peak, want = _mesh_case(rng)
          cases[want[0]] = peak, want
      try:
          for peak, (k, n, m) in cases.values():
              reference.write_text("x,u\n" + "".join(f"{i / 1000},{peak * math.sin(math.pi * i / 1000)}\n" for i in range(1001)))
              answer.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/fit.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=90)
              assert answer.is_file(), "fit.py wrote no solution.txt."
              got = [float(v) for v in answer.read_text().strip().split(",")]
              assert got == pytest.approx([k / 100, n, m], abs=1e-9), "fit.py gave a wrong answer for another reference."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
