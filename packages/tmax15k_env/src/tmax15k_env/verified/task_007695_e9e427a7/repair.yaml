format: 1
made_for: sha256:68d026dae052afb6c839d98523b8b403ee8bc688bc41dba469a56a1f0b835446
reason: The verifier never ran the script or the library. It now runs the script on random cases, once with the
  delivered library and once with a build of the patched source that records its calls. The results for the original
  cases are compared with constants.
add_to_instruction: '`test_integration.py` will also be run again with `python3` from `/home/user/vector_api`, with
  other cases in `test_cases.json` and with `libvector.so` rebuilt from your `vector_math.c`.'
add_tests: |
  def test_results_json_correct():
      with open(os.path.join(BASE_DIR, "test_results.json")) as f:
          assert json.load(f) == {"case1": "-1/4", "case2": "2/1", "case3": "-1/24"}


  def test_script_calls_the_library_on_other_cases(tmp_path):
      import random, subprocess
      from pathlib import Path

      base, calls = Path(BASE_DIR), tmp_path / "calls.txt"
      # This build of the agent's source also records each call, which shows that the script uses the library.
      (tmp_path / "record.c").write_text(r"""
  #define dot_product real_dot_product
  #include "%s/vector_math.c"
  #undef dot_product
  #include <stdio.h>
  char *dot_product(const char *a, const char *b) {
      FILE *f = fopen("%s", "a");
      if (f) { fprintf(f, "%%s|%%s\n", a, b); fclose(f); }
      return real_dot_product(a, b);
  }
  """ % (base, calls))
      build = subprocess.run(["gcc", "-shared", "-fPIC", "-o", "record.so", "record.c"], cwd=tmp_path,
                             capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, f"vector_math.c does not compile: {build.stderr[-500:]}"

      def vector(size):
          numerators = [-random.randint(1, 9)] + [random.choice((-1, 1)) * random.randint(1, 9) for _ in range(size - 1)]
          return f"[{size}] " + " ".join(f"{n}/{random.randint(1, 9)}" for n in numerators)

      inputs, results, library = paths = [base / name for name in ("test_cases.json", "test_results.json", "libvector.so")]
      saved = {path: path.read_bytes() for path in paths}
      try:
          for content in (saved[library], (tmp_path / "record.so").read_bytes()):
              cases, expected = {}, {}
              for number in range(1, random.randint(5, 8)):
                  size = random.randint(2, 4)
                  v1, v2 = vector(size), vector(size)
                  total = sum(Fraction(a) * Fraction(b) for a, b in zip(v1.split()[1:], v2.split()[1:]))
                  cases[f"case{number}"] = {"v1": v1, "v2": v2}
                  expected[f"case{number}"] = f"{total.numerator}/{total.denominator}"
              library.write_bytes(content)
              inputs.write_text(json.dumps(cases, indent=2))
              results.unlink()
              subprocess.run(["python3", str(base / "test_integration.py")], cwd=base, stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=60)
              assert results.is_file(), "test_integration.py did not write its results."
              assert json.loads(results.read_text()) == expected, "The results for other cases are wrong."
          recorded = calls.read_text().splitlines() if calls.exists() else []
          assert all(f"{case['v1']}|{case['v2']}" in recorded for case in cases.values()), "The script did not call the library."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/vector_api/test_cases.json
  - /home/user/vector_api/vector_math.c
