format: 1
made_for: sha256:732033a723bf09d6c0b704400421ebabc66fb2628996cee39e6c18cd1c81492e
reason: The expected standard error was a wrong constant. The repair works both figures out from the input files
  with the stated generator and procedure.
add_tests: |
  import math, random, statistics
  from pathlib import Path

  def _sensor(name):
      rows = [l.split(",") for l in Path("/home/user", name).read_text().split()[1:]]
      return {int(i): float(v) for i, v in rows}

  def _mt19937(seed):
      """Return a generator that is seeded in the same way as the C++ one."""
      state = [seed]
      for i in range(1, 624):
          state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) % 2**32)
      gen = random.Random()
      gen.setstate((3, tuple(state + [624]), None))
      return gen

  def test_bootstrap_results_file():
      x, y = _sensor("sensor_x.csv"), _sensor("sensor_y.csv")
      p = [(x[i] + y[i]) / math.sqrt(2) for i in sorted(x) if i in y]
      gen, n = _mt19937(42), len(p)
      se = statistics.stdev([sum(p[gen.getrandbits(32) % n] for _ in p) / n for _ in range(10000)])
      lines = [" ".join(l.split()) for l in Path("/home/user/bootstrap_results.txt").read_text().splitlines() if l.strip()]
      assert lines == [f"Original Mean: {sum(p) / n:.6f}", f"Bootstrap SE: {se:.6f}"]
paths:
  input_paths:
  - /home/user/sensor_x.csv
  - /home/user/sensor_y.csv
