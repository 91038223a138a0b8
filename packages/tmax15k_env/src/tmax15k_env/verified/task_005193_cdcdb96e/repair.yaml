format: 1
made_for: sha256:e028ac6d8bc1fab53f8620e7f5b897a4880d14e2fe8f5cb2d3f100bbff76c17d
reason: The example and the build script were only searched for words. The new tests compile and run the example
  with random rates, and run the build script with a random rate in the newer header.
add_to_instruction: Leave `sim.c` and the headers unchanged. The checks will compile `mre.c` and run `build.sh`
  again with other values of `UPDATE_RATE` in the headers.
remove_tests:
- test_build_sh_fixed
add_tests: |
  import random, subprocess
  from pathlib import Path

  _APP = Path("/home/user/app")

  def _printed(exe):
      return subprocess.run([str(exe)], capture_output=True, text=True, timeout=10, check=True).stdout.strip()

  def test_example_follows_the_header(tmp_path):
      for rate in (2.5, round(random.uniform(2.1, 2.9), 4), round(random.uniform(0.01, 0.2), 4)):
          (tmp_path / "calc_utils.h").write_text(f"#define UPDATE_RATE {rate}\n")
          subprocess.run(["gcc", "-I", str(tmp_path), str(_APP / "mre.c"), "-o", str(tmp_path / "mre"), "-lm"], check=True, timeout=60)
          assert abs(float(_printed(tmp_path / "mre")) - 10 * (1 - rate) ** 10) < 0.0051

  def test_build_uses_the_newer_header():
      sim, header = _APP / "sim", _APP / "deps/v2/calc_utils.h"
      assert sim.read_bytes().startswith(b"\x7fELF")
      assert _printed(sim) == "Converged value: 0.000000"
      saved = {p: p.read_bytes() for p in (sim, header)}
      rate = round(random.uniform(0.001, 0.03), 6)
      try:
          header.write_text(f"#define UPDATE_RATE {rate:.6f}\n")
          sim.unlink()
          subprocess.run(["bash", str(_APP / "build.sh")], cwd=_APP, check=True, timeout=60)
          label, value = _printed(sim).split(":")
          assert label == "Converged value" and abs(float(value) - 10 * (1 - rate) ** 100) < 2e-6
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
          sim.chmod(0o755)
paths:
  input_paths:
  - /home/user/app/src/sim.c
  - /home/user/app/deps/v1/calc_utils.h
  - /home/user/app/deps/v2/calc_utils.h
