format: 1
made_for: sha256:68c8157af2e43bddd63997c230bd0d3cf92b85a606dd3e47d962209683e3aa4f
reason: The Makefile repair was never checked. A clean copy of the package is now built with plain make, and the
  program that it gives is run on random lines.
add_tests: |
  def test_makefile_builds_the_parser(tmp_path):
      import shutil
      copy = tmp_path / "package"
      shutil.copytree("/app/backup-metric-parser-1.0.0", copy)

      def binaries():
          return [p for p in copy.rglob("*") if p.is_file() and p.read_bytes()[:4] == b"\x7fELF"]

      for path in binaries():
          path.unlink()
      build = subprocess.run(["make", "-B"], cwd=copy, capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, "The Makefile does not build: " + build.stderr[-500:]
      programs = [p for p in binaries() if os.access(p, os.X_OK)]
      assert programs, "make built no program."
      lines = [generate_fuzz_input() for _ in range(10)]

      def outputs(program):
          return [subprocess.run([str(program)], input=line, capture_output=True, text=True, timeout=20).stdout for line in lines]

      expected = outputs(ORACLE_BINARY)
      assert any(outputs(p) == expected for p in programs), "The program that make builds gives wrong metrics."
