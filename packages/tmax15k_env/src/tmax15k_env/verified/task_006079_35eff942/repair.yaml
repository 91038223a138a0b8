format: 1
made_for: sha256:c6c1e0b2715274559f22ee2025dd116e5baf9a092b49991bddc9c39b63db8632
reason: The compiled simulator was never run, so an empty executable was paid. It is now run with random stable
  parameters and its profile is compared with the scheme.
add_to_instruction: The compiled `heat_sim` will also be run with other arguments, so keep its output format.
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
