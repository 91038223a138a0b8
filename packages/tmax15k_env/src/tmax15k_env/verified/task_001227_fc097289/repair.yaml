format: 1
made_for: sha256:db95395d3f1d8fa2f03e47d14ced8c2930b3641fb34ba343a83142f461e64176
reason: The source check searched for a string with spaces after removing all spaces, so nothing could pass, and
  a canned service would have passed the rest. The indexing is now compiled and tested, the package is rebuilt,
  and the service must report what a substituted solver prints for random requests and draw a real picture.
add_to_instruction: Keep the names that `solver.c` defines, and build the executable as `/app/pde_solver/solver`.
  The tests will rebuild a copy of the package with `make`, and will replace that executable for a while to check
  that the service runs it for every request.
add_tests: |
  import random
  import shutil
  import subprocess
  from pathlib import Path

  import pytest
  import requests
  from PIL import Image

  # Every cell must have an index of its own, also when the arguments are expressions, as they are in the solver.
  _PROBE = """
  #define main solver_main
  #include "solver.c"
  #undef main
  int main(void) {
      int N = 7, seen[49] = {0};
      for (int i = 0; i < N; i++)
          for (int j = 0; j < N; j++) {
              int a = i - 1, b = j + 1, k = IDX(i, j, N);
              if (k < 0 || k >= N * N || seen[k]++ || k != (IDX(a+1, b-1, N))) return 1;
          }
      return 0;
  }
  """


  def test_c_code_fixes(tmp_path):
      work = tmp_path / "package"
      shutil.copytree("/app/pde_solver", work, ignore=shutil.ignore_patterns("solver", "*.o"))
      assert subprocess.run(["make"], cwd=work, capture_output=True, timeout=120).returncode == 0, "The package does not build."
      for n in ("8", str(random.randint(9, 40))):
          rebuilt, delivered = (float(subprocess.check_output([p, n], timeout=30)) for p in (work / "solver", "/app/pde_solver/solver"))
          assert rebuilt == pytest.approx(delivered, abs=1e-6), "The executable was not built from the source."
      (work / "probe.c").write_text(_PROBE)
      assert subprocess.run(["gcc", "probe.c", "-o", "probe", "-lm"], cwd=work, capture_output=True).returncode == 0
      assert subprocess.run([work / "probe"]).returncode == 0, "The grid indexing is still wrong."


  def test_service_runs_the_solver():
      solver, plot = Path("/app/pde_solver/solver"), Path("/home/user/profile_plot.png")
      saved = solver.read_bytes()

      def install(content):
          solver.unlink()
          solver.write_bytes(content)
          solver.chmod(0o755)

      try:
          for steps in random.sample([1, 2, 3, 4], 2):
              sizes = [random.randint(4, 12)]
              sizes += [sizes[0] * 2 ** k for k in range(1, steps)]
              errors = [round(random.uniform(0.7, 0.9) / 2 ** k, 6) for k in range(steps)]
              install(("#!/bin/sh\ncase $1 in\n" + "".join(f"{n}) echo {e};;\n" for n, e in zip(sizes, errors)) + "*) echo 0.0;;\nesac\n").encode())
              plot.unlink(missing_ok=True)
              reply = requests.post("http://127.0.0.1:8000/profile", timeout=60,
                                    json={"token": "pde-admin-token", "start_N": sizes[0], "target_error": errors[-1] + 0.001}).json()
              assert reply["converged_N"] == sizes[-1] and reply["errors"] == pytest.approx(errors), "The reply does not come from the solver."
              assert len(reply["execution_times"]) == steps and all(t >= 0 for t in reply["execution_times"])
              with Image.open(plot) as image:
                  low, high = image.convert("L").getextrema()
              assert low < high, "The plot is blank."
      finally:
          install(saved)
