format: 1
made_for: sha256:ef28ffbbe1b7f08d0d7a40505662e0353fe17b7d2d0736dc62060a4268a8b0cd
reason: None of the programs was run, so made-up logs passed. The tests now build variants of the library with the
  Makefile, require the property tests to pass on the real library and fail on faulty ones, and run the version
  script on other versions.
add_to_instruction: The tests will also rebuild the library with `make` from altered versions of `mathops.c`. Your
  property tests must then fail when either function is wrong, and `./check_version.sh` must write the right result
  for other version strings.
add_tests: |
  import random, re, subprocess, sys
  from pathlib import Path
  import pytest
  _DIR = Path("/home/user/math_migration")
  # The profile makes Hypothesis deterministic and quick, with no deadlines and no shrinking.
  _PYTEST = """
  import sys, pytest
  from hypothesis import HealthCheck, Phase, settings
  settings.register_profile("grading", deadline=None, derandomize=True, database=None, max_examples=40,
                            phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck))
  settings.load_profile("grading")
  sys.exit(pytest.main(["-q", "-x", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "test_mathops.py"]))
  """

  def _run(*command):
      return subprocess.run(command, cwd=_DIR, env=dict(os.environ, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"), stdin=subprocess.DEVNULL,
                            capture_output=True, text=True, timeout=120)

  @pytest.fixture
  def build_library():
      """Build variants of the library with the Makefile, and put the files back afterwards."""
      source, library = _DIR / "mathops.c", _DIR / "libmathops.so"
      saved = {p: p.read_bytes() for p in (source, library, _DIR / "version.log") if p.exists()}

      def build(add="a + b", multiply="a * b", version="2.1.4"):
          source.write_text(f"int add_safe(int a, int b) {{ return {add}; }}\nint multiply_safe(int a, int b) {{ return {multiply}; }}\n"
                            f'const char* get_version() {{ return "{version}"; }}\n')
          library.unlink(missing_ok=True)
          run = _run("make", "-B")
          assert run.returncode == 0 and library.is_file(), run.stderr

      yield build
      for p, data in saved.items():
          p.write_bytes(data)

  def test_property_tests_tell_right_from_wrong(build_library):
      assert re.search(r"^\s*(from|import)\b[^#\n]*\bhypothesis\b", (_DIR / "test_mathops.py").read_text(), re.M), "Hypothesis is not imported."
      command = (sys.executable, "-c", _PYTEST)
      run = _run(*command)
      assert run.returncode == 0, run.stdout
      for fault in ({"add": "a + b + (a < 0 || b < 0)"}, {"multiply": "a * b + (a < 0 || b < 0)"}):
          build_library(**fault)
          assert _run(*command).returncode == 1, f"The tests miss the faulty function {fault}."

  def test_version_script_on_other_versions(build_library):
      log = _DIR / "version.log"
      for version, verdict in ((f"1.{random.randint(0, 30)}.9", "VERSION_TOO_OLD"), ("2.0.0", "VERSION_OK"), (f"{random.randint(10, 19)}.0.1", "VERSION_OK")):
          build_library(version=version)
          log.unlink(missing_ok=True)
          _run("bash", "./check_version.sh")
          assert log.is_file() and log.read_text().strip() == verdict, f"Wrong result for version {version}."
paths:
  editable_paths:
  - /home/user/math_migration/mathops.c
  - /home/user/math_migration/Makefile
