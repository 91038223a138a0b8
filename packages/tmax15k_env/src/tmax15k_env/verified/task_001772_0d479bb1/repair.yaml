format: 1
made_for: sha256:1d12b6f80b4bf95dbb0e9640bb26cc18615c2a2a5234cb84408cd39c820edd08
reason: The verifier only searched for words and file names, so nothing had to be built. The repair rebuilds the
  project without its output directories, runs it on random data, and checks that the runner really calls the shared
  library through its C symbol. The Makefile had to contain the exact text -fPIC, which refused the equally valid
  -fpic. Both spellings are now accepted, and the rebuild test still checks that the library works.
add_tests: |
  import os, random, shutil, subprocess
  from pathlib import Path

  def test_rebuild_and_run(tmp_path):
      """A clean build must give a runner that sums new data through libdata.so."""
      base = Path(BASE_DIR)
      lib, runner = base / "lib/libdata.so", base / "bin/runner"
      # Setting the library path at run time is as fair as an rpath.
      env = dict(os.environ, LD_LIBRARY_PATH=str(base / "lib"))

      def run():
          return subprocess.check_output([str(runner)], cwd=tmp_path, env=env, text=True, timeout=20).strip()

      def check_sum():
          values = [random.randint(1, 99999) for _ in range(random.randint(5, 40))]
          (tmp_path / "data.txt").write_text("".join(f"{v}\n" for v in values))
          assert run() == f"Data sum: {sum(values)}"

      check_sum()
      for name in ("lib", "bin"):
          shutil.rmtree(base / name)
      r = subprocess.run(["make", "-B"], cwd=base, env=env, capture_output=True, text=True, timeout=120)
      assert r.returncode == 0, r.stderr[-800:]
      check_sum()
      built, mark = lib.read_bytes(), random.randint(10**7, 10**8)
      (tmp_path / "probe.c").write_text(f"int process_data(const char *name) {{ return {mark}; }}\n")
      subprocess.run(["gcc", "-shared", "-fPIC", "-o", "probe.so", "probe.c"], cwd=tmp_path, check=True)
      try:
          lib.write_bytes((tmp_path / "probe.so").read_bytes())
          assert run() == f"Data sum: {mark}", "The runner does not call the shared library."
      finally:
          lib.write_bytes(built)


  def test_makefile_fpic_fix():
      with open("/home/user/test_env/Makefile") as f:
          assert "-fpic" in f.read().lower(), "The Makefile has no flag for position-independent code."
paths:
  input_paths:
  - /home/user/test_env/src/libdata.c
  - /home/user/test_env/test/runner.cpp
  - /home/user/test_env/data.txt
