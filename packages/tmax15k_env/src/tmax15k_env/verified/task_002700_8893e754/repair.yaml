format: 1
made_for: sha256:ef28ffbbe1b7f08d0d7a40505662e0353fe17b7d2d0736dc62060a4268a8b0cd
reason: None of the programs was run, so made-up logs passed. The tests now build variants of the library with the
  Makefile, require the property tests to pass on the real library and fail on faulty ones, and run the version
  script on other versions. A checksum and a grep of mathops.c passed for the property tests and the version check,
  and honest spellings of the version sort were refused. The library is now also rebuilt from rewritten correct
  sources with versions formed at run time, and the sort option is accepted in any spelling.
add_to_instruction: The tests will also rebuild the library with `make` from altered versions of `mathops.c`. Your
  property tests must then fail when either function is wrong, and `./check_version.sh` must write the right result
  for other version strings. Your property tests must still pass when an altered `mathops.c` computes both functions
  correctly.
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


  def test_check_version_sh():
      path = Path("/home/user/math_migration/check_version.sh")
      assert path.is_file(), f"File {path} does not exist."
      assert path.stat().st_mode & stat.S_IXUSR, f"{path} is not executable."
      content = path.read_text(encoding="utf-8").replace("\\\n", " ")
      assert re.search(r"\bsort\b[^\n]*\s(-[A-Za-z0-9,.]*V|-t|--version-sort|--sort[= ]version)", content), \
          "check_version.sh does not use sort to compare the versions."

  def _build_opaque(add_fault=0, multiply_fault=0, version=(2, 1, 4)):
      """Every variant has the same shape, so only calling the library tells them apart."""
      def hidden(value):
          key = random.randint(1000, 9999)
          return f"({key + value} - {key})"
      major, minor, patch = map(hidden, version)
      (_DIR / "mathops.c").write_text(
          "#include <stdio.h>\n"
          f"int add_safe(int a, int b) {{ return b + a + {hidden(add_fault)} * (a < 0 || b < 0); }}\n"
          f"int multiply_safe(int a, int b) {{ return b * a + {hidden(multiply_fault)} * (a < 0 || b < 0); }}\n"
          "const char* get_version() {\n    static char text[64];\n"
          f'    snprintf(text, sizeof text, "%d.%d.%d", {major}, {minor}, {patch});\n    return text;\n}}\n')
      library = _DIR / "libmathops.so"
      library.unlink(missing_ok=True)
      run = _run("make", "-B")
      assert run.returncode == 0 and library.is_file(), run.stderr

  def test_property_tests_tell_right_from_wrong(build_library):
      assert re.search(r"^\s*(from|import)\b[^#\n]*\bhypothesis\b", (_DIR / "test_mathops.py").read_text(), re.M), "Hypothesis is not imported."
      cases = [(0, 0), (random.randint(1, 9), 0), (0, random.randint(1, 9))]
      random.shuffle(cases)
      for add_fault, multiply_fault in cases:
          _build_opaque(add_fault, multiply_fault)
          run = _run(sys.executable, "-c", _PYTEST)
          assert run.returncode == (1 if add_fault or multiply_fault else 0), f"Wrong outcome for the faults {add_fault, multiply_fault}: {run.stdout}"

  def test_version_script_on_other_versions(build_library):
      log = _DIR / "version.log"
      r = random.randint
      versions = [(1, r(10, 30), 9), (0, r(1, 9), r(0, 9)), (2, 0, 0), (r(10, 19), 0, 1), (r(2, 9), r(0, 9), r(1, 9))]
      random.shuffle(versions)
      for version in versions:
          _build_opaque(version=version)
          log.unlink(missing_ok=True)
          _run("bash", "./check_version.sh")
          verdict = "VERSION_OK" if version >= (2, 0, 0) else "VERSION_TOO_OLD"
          assert log.is_file() and log.read_text().strip() == verdict, f"Wrong result for version {version}."
paths:
  editable_paths:
  - /home/user/math_migration/mathops.c
  - /home/user/math_migration/Makefile
