format: 1
made_for: sha256:0a6afed18e254e721f20e981d3302e27578743cca95ae29c4fcb675a21bce341
reason: The verifier trusted the agent's own test target and searched the solver for two strings. The new test builds
  the solver with its own driver on random values, both directly and through the Makefile.
add_to_instruction: The checks will also build a copy of the project with their own `test.c`, which calls the functions
  of `solver.h` on other values and expects the accuracy that they had at `v1.0`.
remove_tests:
- test_solver_fixes
add_tests: |
  import math, pathlib, random, shutil, subprocess
  def _fresh_program():
      xs = [random.uniform(0.5, 900) for _ in range(20)]
      arr = [random.randint(1, 999) for _ in range(30)]
      ns = [0, 1] + random.sample(range(2, 29), 6)
      body = ''.join('printf("VALUE %%.15g\\n", custom_sqrt(%r));' % x for x in xs)
      body += ''.join('printf("VALUE %%.15g\\n", sum_array(a, %d));' % n for n in ns)
      source = '#include <stdio.h>\n#include "solver.h"\nint main(void){double a[]={%s};%s puts("All tests passed!");return 0;}\n' % (','.join(map(str, arr)), body)
      return source, [math.sqrt(x) for x in xs] + [sum(arr[:n]) for n in ns]
  def _check_values(command, cwd, want):
      out = subprocess.check_output(command, cwd=cwd, text=True, timeout=120)
      got = [float(l.split()[1]) for l in out.splitlines() if l.startswith('VALUE ')]
      assert len(got) == len(want) and all(abs(a - b) < 1e-8 for a, b in zip(got, want))
  def test_build_and_solver_on_fresh_values(tmp_path):
      repo = tmp_path / 'repo'
      shutil.copytree('/home/user/ticket_7384_repo', repo, ignore=shutil.ignore_patterns('.git', '*.o', 'test_runner', 'calc_engine'))
      source, want = _fresh_program()
      (repo / 'test.c').write_text(source)
      subprocess.run(['gcc', 'test.c', 'solver.c', '-o', 'direct_check', '-lm'], cwd=repo, check=True, timeout=120)
      _check_values(['./direct_check'], repo, want)
      subprocess.run(['make'], cwd=repo, check=True, timeout=120)
      assert (repo / 'calc_engine').read_bytes()[:4] == b'\x7fELF'
      _check_values(['make', 'test'], repo, want)
closes:
- trusts-agent-checks
