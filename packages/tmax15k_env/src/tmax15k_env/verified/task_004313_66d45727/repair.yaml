format: 1
made_for: sha256:750b6767b662edc5e1d130bfbbb6dde0a30d4a5492d1b29534f034a3e36ad094
reason: The script was never run, so an empty file, a dummy profile and a value from the closed formula were paid.
  A new test reruns the script with libraries that return other scores and checks the result and the profile, which
  must show the SciPy solver. The result keeps a tolerance, because the solver's default settings miss the exact
  solution. The instruction leaves the solve_ivp method open, but the tolerance on the result refused LSODA, BDF
  and RK23 at their default settings. It now admits every method, and the reruns with other scores still refuse
  a fixed value.
add_to_instruction: The tests will also delete the profile and the result and run `python3 /home/user/profile_pcr.py`
  again with other builds of `libalign.so`, in which `get_score` returns other scores.
add_tests: |
  import math, pstats, random, re, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120, **options)


  def _result():
      text = (_HOME / "result.txt").read_text().strip()
      assert re.fullmatch(r"\d+\.\d\d?", text)
      return float(text)


  def _logistic(score):
      return 1000 / (1 + 999 * math.exp(-score))


  def _check_profile():
      stats = pstats.Stats(str(_HOME / "ode_profile.prof")).stats
      assert {"solve_ivp", "step"} <= {name for path, _, name in stats if "scipy" in path}




  def test_the_solver_was_profiled_and_the_library_works():
      _check_profile()
      call = "import ctypes; print(ctypes.CDLL('/home/user/libalign.so').get_score(b'ACGTAC', b'ACCTAG'))"
      assert run_program("python3", "-c", call).stdout.strip() == "4"


  def test_script_with_other_scores():
      paths = source, library, profile, result = [
          _HOME / n for n in ("align_score.c", "libalign.so", "ode_profile.prof", "result.txt")]
      saved = {p: p.read_bytes() for p in paths if p.exists()}
      try:
          for score in random.sample([3, 4, 5, 6, 7, 9], 2):
              source.write_text('#include <string.h>\nint get_score(const char *a, const char *b) {\n'
                                '    return strcmp(a, "ATGCGTACG") || strcmp(b, "ATGCGTACA") ? 0 : %d;\n}\n' % score)
              for p in (library, profile, result):
                  p.unlink(missing_ok=True)
              run_program("gcc", "-shared", "-fPIC", str(source), "-o", str(library), check=True)
              run_program("python3", "/home/user/profile_pcr.py", stdin=subprocess.DEVNULL)
              assert math.isclose(_result(), _logistic(score), rel_tol=0.03)
              _check_profile()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  def test_result_txt():
      assert abs(_result() - _logistic(8)) < 2.0
