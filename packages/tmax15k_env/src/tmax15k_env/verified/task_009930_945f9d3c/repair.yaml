format: 1
made_for: sha256:c74e91674cc98f6f03494e4cac1162bf27e643091d0a2f1e6f704b8e318ec553
reason: A stub that printed a constant was paid without any fix or build. A new test rebuilds the project, checks
  for debug symbols, and runs both executables on random data with a huge mean.
add_to_instruction: The tests will also rebuild a copy of the project with `make`, and run that build and your executable
  on another `data.csv` of the same kind in the current directory.
add_tests: |
  def test_rebuilt_pricer_on_fresh_data(tmp_path):
      """The executable and a new build must be stable on other data with a huge mean."""
      import math, random, shutil, statistics, subprocess
      work = tmp_path / "mc_pricer"
      shutil.copytree("/home/user/mc_pricer", work, ignore=shutil.ignore_patterns("mc_pricer", "*.o", "core*"))
      build = subprocess.run(["make", "-B"], cwd=work, capture_output=True, timeout=180)
      assert build.returncode == 0, build.stderr
      has_symbols = b".debug_info" in (work / "mc_pricer").read_bytes()
      assert has_symbols, "The build has no debug symbols."
      for _ in range(3):
          base = random.randint(100000000, 200000000)
          values = [base + n / 100 for n in random.sample(range(60), random.randint(6, 20))]
          (work / "data.csv").write_text("".join("%.2f\n" % v for v in values))
          for program in (str(work / "mc_pricer"), "/home/user/mc_pricer/mc_pricer"):
              run = subprocess.run([program], cwd=work, capture_output=True, text=True, timeout=30)
              assert run.returncode == 0, run.stderr
              assert math.isclose(float(run.stdout), statistics.pstdev(values), rel_tol=1e-4)
