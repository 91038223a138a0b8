format: 1
made_for: sha256:750b6767b662edc5e1d130bfbbb6dde0a30d4a5492d1b29534f034a3e36ad094
reason: Only the exact solution of the equation passed, which the solver's default tolerances miss. The profile
  and the library are now checked too.
add_tests: |
  import math, pstats, re, subprocess


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_result_txt():
      text = open("/home/user/result.txt").read().strip()
      assert re.fullmatch(r"\d+\.\d\d?", text)
      assert abs(float(text) - 1000 / (1 + 999 * math.exp(-8))) < 0.6


  def test_the_solver_was_profiled_and_the_library_works():
      assert any(name == "solve_ivp" for _, _, name in pstats.Stats("/home/user/ode_profile.prof").stats)
      call = "import ctypes; print(ctypes.CDLL('/home/user/libalign.so').get_score(b'ACGTAC', b'ACCTAG'))"
      assert run_program("python3", "-c", call).stdout.strip() == "4"
