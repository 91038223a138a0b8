format: 1
made_for: sha256:c02b0c0df8a4edd89675763563e8fd57c648772a733ef972e892f3271004ffb4
reason: The verifier counted calls of free in the text, tried one program inside its own process, and never ran
  the property test. The repair runs random programs in a separate driver that detects overflows and leaks, and
  runs the property test against both the mended library and a wrong one.
add_to_instruction: The checks will run `python3 test_vm.py` in `/home/user/math_vm`, also against a faulty `libvm.so`,
  in which case it must not write the success string. Results that do not fit in a C `int` may be skipped or compared
  modulo 2^32.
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
closes:
- loads-agent-code
