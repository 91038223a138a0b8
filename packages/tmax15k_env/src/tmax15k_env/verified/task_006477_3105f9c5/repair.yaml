format: 1
made_for: sha256:73103c96fd946658aa6722caa766874b35b63790fd9ad0de23291bfd267d6b36
reason: The verifier never ran the Go program, so an empty source was paid. A new test builds it, removes the results,
  runs it and checks the whole matrix that it writes.
add_to_instruction: The tests will also build `/home/user/simulate_heat.go`, delete the JSON file and run the program
  without arguments from `/home/user`; it must write the file again by itself.
add_tests: |
  def test_go_program_writes_the_results(tmp_path):
      """The Go program must build and must write the results by itself."""
      import shutil
      import subprocess
      out = "/home/user/heat_results.json"
      env = dict(os.environ)
      env.setdefault("HOME", str(tmp_path))
      exe = str(tmp_path / "simulate_heat")
      go = shutil.which("go") or "/usr/bin/go"
      for target in ("simulate_heat.go", "."):
          build = subprocess.run([go, "build", "-o", exe, target], cwd="/home/user", env=env,
                                 capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              break
      assert build.returncode == 0, "The Go program does not build: " + build.stderr
      with open(out, "rb") as f:
          saved = f.read()
      os.remove(out)
      try:
          run = subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert run.returncode == 0, "The Go program failed."
          assert os.path.isfile(out), "The Go program did not write the results."
          test_json_results_correctness()
      finally:
          with open(out, "wb") as f:
              f.write(saved)
