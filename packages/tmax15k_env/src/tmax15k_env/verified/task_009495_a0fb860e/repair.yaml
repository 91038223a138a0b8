format: 1
made_for: sha256:c02b0c0df8a4edd89675763563e8fd57c648772a733ef972e892f3271004ffb4
reason: The verifier counted calls of free in the text, tried one program inside its own process, and never ran
  the property test. The repair runs random programs in a separate driver that detects overflows and leaks, and
  runs the property test against both the mended library and a wrong one. The property test was only searched for
  a word and tried against a library that is wrong on every input, so fixed examples were paid. The tests now count
  the examples that Hypothesis runs, record the programs that reach the library, and try three kinds of fault.
add_to_instruction: The checks will run `python3 test_vm.py` in `/home/user/math_vm`, also against a faulty `libvm.so`,
  in which case it must not write the success string. Results that do not fit in a C `int` may be skipped or compared
  modulo 2^32. Hypothesis must really generate the sequences, both valid and invalid ones, with at least 20 different
  orders of opcodes that together use all four. A faulty library may give wrong results, accept invalid sequences
  or refuse valid ones, on some calls only.
remove_tests:
- test_buffer_overflow_fixed
- test_memory_leak_fixed_in_source
add_tests: |
  import os, random, subprocess
  from pathlib import Path

  _VM = Path("/home/user/math_vm")
  _DRIVER = r"""
  #include <malloc.h>
  #include <stdio.h>
  #include <stdlib.h>
  int execute_vm(void *, int, int *);
  static long used(void) { struct mallinfo m = mallinfo(); return (long)m.uordblks + m.hblkhd; }
  int main(int argc, char **argv) {
      int n, r;
      while (scanf("%d", &n) == 1) {
          int *p = malloc(n * 2 * sizeof(int));
          for (int i = 0; i < 2 * n; i++) if (scanf("%d", p + i) != 1) return 2;
          if (execute_vm(p, n, &r)) puts("error"); else printf("%d\n", r);
          if (argc > 1 && n < 200) {
              for (int i = 0; i < 30; i++) execute_vm(p, n, &r);
              long before = used();
              for (int i = 0; i < 1000; i++) execute_vm(p, n, &r);
              if (used() - before > 12000) { fputs("The VM leaks memory.", stderr); return 3; }
          }
          free(p);
      }
      return 0;
  }
  """

  def _evaluate(program):
      """Return the expected line, or None if a value overflows an int."""
      stack = []
      for op, v in program:
          if op:
              if len(stack) < 2:
                  return "error"
              b, a = stack.pop(), stack.pop()
              v = (a + b, a - b, a * b)[op - 1]
              if abs(v) >= 2**31:
                  return None
          stack.append(v)
      return str(stack[0]) if len(stack) == 1 else "error"

  def _programs():
      push = lambda: (0, random.randint(-1000, 1000))
      out = [[]]
      for n in [random.randint(1, 6) for _ in range(60)]:
          p = [push() for _ in range(n)] + [(random.randint(1, 3), 0) for _ in range(n - 1)]
          out += [p, random.sample(p, len(p)), p + [push()], p + [(1, 0)]]
      for n in (11, 70, 1500, 100000):
          out.append([push() for _ in range(n)] + [(random.randint(1, 2), 0) for _ in range(n - 1)])
      return [p for p in out if _evaluate(p) is not None]

  def test_vm_is_correct_and_memory_safe(tmp_path):
      """The library must be right and free of leaks, and its source must not overflow."""
      (tmp_path / "driver.c").write_text(_DRIVER)
      programs = _programs()
      text = "".join(f"{len(p)} " + " ".join("%d %d" % i for i in p) + "\n" for p in programs)
      env = dict(os.environ, ASAN_OPTIONS="detect_leaks=0", LD_LIBRARY_PATH=str(_VM))
      for build, args in (([str(_VM / "libvm.so")], ["leaks"]),
                          (["-fsanitize=address", "-no-pie", str(_VM / "vm.c")], [])):
          subprocess.run(["gcc", "-w", "-o", "driver", "driver.c", *build], cwd=tmp_path, check=True)
          r = subprocess.run([str(tmp_path / "driver"), *args], input=text, env=env,
                             capture_output=True, text=True, timeout=60)
          assert r.returncode == 0, r.stderr[:800]
          assert r.stdout.split() == [_evaluate(p) for p in programs]

  def test_property_test_is_real(tmp_path):
      """The property test must pass with the mended library and fail with a wrong one."""
      log, lib, source = _VM / "test_success.log", _VM / "libvm.so", _VM / "vm.c"
      assert "hypothesis" in (_VM / "test_vm.py").read_text()
      saved = {p: p.read_bytes() for p in (log, lib, source)}

      def passes():
          log.unlink(missing_ok=True)
          subprocess.run(["python3", "test_vm.py"], cwd=_VM, capture_output=True, timeout=180)
          return log.exists() and log.read_text().strip() == "PROPERTY_TESTS_PASSED"

      try:
          assert passes(), "The property test does not pass."
          source.write_text("int execute_vm(void *p, int n, int *r) { *r = 123456789; return 0; }\n")
          subprocess.run(["gcc", "-shared", "-fPIC", "-o", str(lib), str(source)], check=True)
          assert not passes(), "The property test accepts a wrong library."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  _WATCHED_VM = r"""
  #include <stdio.h>
  #include <stdlib.h>
  /* A right VM that records its calls. FAULT makes it go wrong after the first few of them. */
  int execute_vm(int *p, int n, int *r) {
      static long calls;
      int sp = 0, bad = n <= 0 || !p || !r, wide = 0, ops = 0;
      unsigned hash = 2166136261u;
      int *s = malloc(((n > 0 ? n : 0) + 1) * sizeof(int));
      for (int i = 0; p && i < n; i++) hash = (hash ^ (unsigned)p[2 * i]) * 16777619u + 1;
      for (int i = 0; p && i < n; i++) if (p[2 * i] >= 0 && p[2 * i] < 4) ops |= 1 << p[2 * i];
      for (int i = 0; !bad && i < n; i++) {
          int op = p[2 * i];
          if (!op) { s[sp++] = p[2 * i + 1]; continue; }
          if (sp < 2 || op < 0 || op > 3) { bad = 1; break; }
          long long b = s[--sp], a = s[--sp], v = op == 1 ? a + b : op == 2 ? a - b : a * b;
          wide |= v != (int)v;
          s[sp++] = (int)v;
      }
      bad |= sp != 1;
      if (!bad) *r = s[0];
      free(s);
      int wrong = ++calls > 10 && r && !wide && (FAULT == 1 ? bad : FAULT && !bad);
      if (calls < 20000) {
          FILE *f = fopen(RECORD, "a");
          if (f) { fprintf(f, "%u %d %d %d\n", hash, ops, wrong, bad); fclose(f); }
      }
      if (!wrong) return -bad;
      if (FAULT == 1) { *r = 0; return 0; }
      if (FAULT == 2) { *r ^= 1; return 0; }
      return -1;
  }
  """
  # Python loads this at start-up. It notes each example that Hypothesis runs.
  _EXAMPLE_COUNTER = """
  import builtins, os, sys
  real_import = builtins.__import__
  def watch(*args, **kwargs):
      module = real_import(*args, **kwargs)
      context = getattr(sys.modules.get("hypothesis.control"), "BuildContext", None)
      if context and builtins.__import__ is watch:
          builtins.__import__, enter = real_import, context.__enter__
          def counted(self):
              with open(os.path.join(os.path.dirname(__file__), "examples"), "a") as f:
                  f.write(".")
              return enter(self)
          context.__enter__ = counted
      return module
  builtins.__import__ = watch
  """
  def test_property_test_compares_generated_programs(tmp_path):
      """The property test must try many programs and notice each kind of wrong answer that it is given."""
      log, lib, source = _VM / "test_success.log", _VM / "libvm.so", _VM / "vm.c"
      saved = {p: p.read_bytes() for p in (log, lib, source)}
      (tmp_path / "sitecustomize.py").write_text(_EXAMPLE_COUNTER)
      (tmp_path / "examples").touch()
      env = dict(os.environ, PYTHONPATH=os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])))
      def run(fault):
          record = tmp_path / f"calls{fault}"
          record.touch()
          source.write_text(f'#define FAULT {fault}\n#define RECORD "{record}"\n' + _WATCHED_VM)
          subprocess.run(["gcc", "-shared", "-fPIC", "-o", str(lib), str(source)], check=True)
          log.unlink(missing_ok=True)
          subprocess.run(["python3", "test_vm.py"], cwd=_VM, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
          calls = [tuple(map(int, line.split())) for line in record.read_text().splitlines()]
          return calls, log.exists() and log.read_text().strip() == "PROPERTY_TESTS_PASSED"
      try:
          seen, _ = run(0)
          assert (tmp_path / "examples").stat().st_size >= 20, "Hypothesis does not generate the examples."
          assert len({c[0] for c in seen}) >= 20, "The property test tries too few different orders of opcodes."
          assert all(any(c[1] >> op & 1 for c in seen) for op in range(4)), "The property test leaves out an opcode."
          for fault, what in enumerate(("accepts invalid programs", "gives wrong results", "refuses valid programs"), 1):
              calls, passed = run(fault)
              # Only a wrong answer that the property test really received counts against it.
              assert not (passed and any(c[2] for c in calls)), f"The property test passes a library that {what}."
              seen += calls
          assert {c[3] for c in seen} == {0, 1}, "The property test must try both valid and invalid programs."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
closes:
- loads-agent-code
