format: 1
made_for: sha256:74cff04fb208bf6c7b2c96642e26bbfb07d9a784edf561fed1956b52d8e42837
reason: The build system was never run, so artifacts typed from the instruction were paid. A new test runs it on
  formulas with random numbers and checks the report and both generated implementations.
add_to_instruction: '`python3 /home/user/build_system.py` will also be run after the generated files have been deleted
  and the numbers in the `ALPHA` and `BETA` lines of `formulas.txt` have been changed.'
add_tests: |
  def test_build_system_on_new_formulas():
      """The build system must regenerate every artifact from formulas that it has not seen."""
      import random, shutil, sys
      from pathlib import Path
      home = Path('/home/user')
      files = [home / n for n in ('formulas.txt', 'impl.c', 'impl.py', 'impl_bin', 'validation.json')]
      saved = {p: (p.read_bytes(), p.stat().st_mode) for p in files if p.exists()}
      a, b, c, d, e, f = (random.randint(*r) for r in ((30, 90), (2, 9), (12, 30), (1, 9), (3, 9), (1, 40)))
      alpha = a + b * (c - d)
      beta = alpha * e - f

      def compute(x):
          return x * x * x - alpha * x + beta

      def run(*args):
          return subprocess.run(args, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120).stdout

      def clear():
          shutil.rmtree(home / '__pycache__', ignore_errors=True)
          for p in files:
              p.unlink(missing_ok=True)

      try:
          clear()
          files[0].write_text(f'ALPHA = {a} + {b} * ({c} - {d})\nBETA = ALPHA * {e} - {f}\ncompute(x) = x * x * x - ALPHA * x + BETA\n')
          run(sys.executable, str(home / 'build_system.py'))
          report = json.loads((home / 'validation.json').read_text())
          values = [compute(x) for x in range(1, 6)]
          for key, value in dict(ALPHA=alpha, BETA=beta, c_results=values, py_results=values, match=True).items():
              assert report.get(key) == value, f"{key} is wrong for new formulas."
          assert (home / 'impl.c').read_text().strip(), "impl.c is empty."
          x = random.randint(6, 99)
          assert int(run(str(home / 'impl_bin'), str(x))) == compute(x), "impl_bin is wrong for new formulas."
          assert run(sys.executable, '-B', '-c', f'import impl; print(impl.compute({x}))').split()[-1:] == [str(compute(x))], "impl.py is wrong for new formulas."
      finally:
          clear()
          for p, (data, mode) in saved.items():
              p.write_bytes(data)
              p.chmod(mode)
