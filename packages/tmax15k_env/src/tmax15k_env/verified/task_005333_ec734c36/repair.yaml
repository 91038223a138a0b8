format: 1
made_for: sha256:732033a723bf09d6c0b704400421ebabc66fb2628996cee39e6c18cd1c81492e
reason: The expected standard error was a wrong constant, and the C++ program was never run. Both figures are now
  worked out with the stated generator and procedure, for the handed-out data and for fresh sensor files on which
  a new build of the program is run.
add_to_instruction: Save the program as `/home/user/analyze.cpp` and have it read and join the two CSV files itself.
  It will also be rebuilt with `g++` and run without arguments after they have been replaced by other data of the
  same format.
add_tests: |
  import math
  import random
  import re
  import statistics
  import subprocess
  from pathlib import Path

  _RESULTS = Path("/home/user/bootstrap_results.txt")


  def _mt19937(seed):
      """Return a generator that is seeded in the same way as the C++ one."""
      state = [seed]
      for i in range(1, 624):
          state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) % 2 ** 32)
      gen = random.Random()
      gen.setstate((3, tuple(state + [624]), None))
      return gen


  def _check_results(x, y):
      p = [(x[i] + y[i]) / math.sqrt(2) for i in sorted(x) if i in y]
      gen, n = _mt19937(42), len(p)
      se = statistics.stdev([sum(p[gen.getrandbits(32) % n] for _ in p) / n for _ in range(10000)])
      m = re.fullmatch(r"Original Mean:\s*(\d+\.\d{6})\s+Bootstrap SE:\s*(\d+\.\d{6})", _RESULTS.read_text().strip())
      assert m, "The results have the wrong format."
      assert abs(float(m[1]) - sum(p) / n) < 1e-6 and abs(float(m[2]) - se) < 1e-6, "A figure is wrong."


  def test_bootstrap_results_file():
      _check_results(dict(enumerate([1.5, 2.3, 3.1, 4.0, 5.2, 6.1, 7.0, 8.5, 9.2, 10.1])),
                     dict(enumerate([1.4, 2.0, 2.9, 4.1, 5.1, 5.8, 7.2, 8.3, 8.9, 9.9])))


  def test_program_on_fresh_data(tmp_path):
      exe = str(tmp_path / "analyze")
      for flags in ([], ["-std=c++20"]):
          if subprocess.run(["g++", *flags, "/home/user/analyze.cpp", "-o", exe], capture_output=True).returncode == 0:
              break
      else:
          assert False, "analyze.cpp does not compile."
      paths = {axis: Path(f"/home/user/sensor_{axis}.csv") for axis in "xy"}
      saved = {p: p.read_bytes() for p in (*paths.values(), _RESULTS)}
      data = {axis: {i: round(random.uniform(1, 11), 1) for i in random.sample(range(1, 17), 14)} for axis in "xy"}
      try:
          for axis, path in paths.items():
              path.write_text(f"id,val_{axis}\n" + "".join(f"{i},{v}\n" for i, v in data[axis].items()))
          _RESULTS.unlink()
          subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          _check_results(data["x"], data["y"])
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/sensor_x.csv
  - /home/user/sensor_y.csv
