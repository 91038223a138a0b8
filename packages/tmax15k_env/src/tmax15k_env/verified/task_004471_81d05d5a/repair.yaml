format: 1
made_for: sha256:da689b008cb0241034c8e950ee280b7ffaab65f14b78a2f245f2f44e0cad2e3c
reason: The verifier never ran solve.py, so an empty script was paid. An added test runs it on new dumps with other
  tiny values of x and compares the result with the stable formula. The script was only tried on tiny inputs, where
  a guessed Taylor term passes. It is now also run on moderate and large values, where only a formula equivalent
  to the compiled one is right. A script could take its results from the compiled module instead of recovering the
  formula. It is now also run where it cannot load ready-made bytecode or start another program.
add_to_instruction: '`solve.py` will also be run again as `python3 /home/user/solve.py`, with `crash.dmp` replaced
  by a dump of the same format that holds another very small `x`. Because your formula must be mathematically equivalent
  to the original and not an approximation, the script will also be run on dumps with ordinary positive values of
  `x`, up to about 10. `solve.py` must hold the formula itself. When it runs, it may not load `risk_model.pyc` or
  any copy of it (library modules are fine), and it may not start or contact another program.'
add_tests: |
  def test_script_on_other_dumps():
      import base64, math, random, re, subprocess
      from pathlib import Path

      dump, result = Path("/home/user/crash.dmp"), Path("/home/user/resolution.txt")
      saved = {path: path.read_bytes() for path in (dump, result)}
      try:
          for exponent in (8, 9):
              x = f"{random.uniform(1.1, 9.9):.8f}e-{exponent}"
              before, after = (base64.encodebytes(os.urandom(random.randint(100000, 500000))) for _ in range(2))
              dump.write_bytes(before + b'[TICKET-9921-DATA] {"x": %s}\n' % x.encode() + after)
              result.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/solve.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=60)
              assert result.is_file(), "solve.py did not write resolution.txt."
              text = result.read_text().strip()
              assert re.fullmatch(r"\d\.\d{5}e-\d+", text), f"The result has the wrong format: {text!r}"
              assert math.isclose(float(text), 2 * math.sin(float(x) / 2) ** 2, rel_tol=2e-5), f"Wrong result for x = {x}."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)


  def test_formula_is_equivalent():
      import base64, math, os, random, subprocess
      from pathlib import Path
      dump, result = Path("/home/user/crash.dmp"), Path("/home/user/resolution.txt")
      saved = {path: path.read_bytes() for path in (dump, result)}
      try:
          for low, high in ((0.1, 0.9), (1.8, 2.8), (3.6, 5.5), (7.0, 9.0)):
              x = f"{random.uniform(low, high):.8e}"
              before, after = (base64.encodebytes(os.urandom(random.randint(100000, 500000))) for _ in range(2))
              dump.write_bytes(before + b'[TICKET-9921-DATA] {"x": %s}\n' % x.encode() + after)
              result.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/solve.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=60)
              assert result.is_file(), "solve.py did not write resolution.txt."
              assert math.isclose(float(result.read_text()), 1 - math.cos(float(x)), rel_tol=2e-5), f"Wrong result for x = {x}."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)


  _SOURCE_ONLY_RUNNER = r"""
  import sys
  def install():
      refused = {"marshal.load", "marshal.loads", "subprocess.Popen", "os.system", "os.exec", "os.posix_spawn",
                 "os.fork", "os.forkpty", "socket.connect", "socket.sendto"}
      def hook(event, args):
          if event in refused:
              raise PermissionError("solve.py may not use " + event)
      sys.addaudithook(hook)
  import runpy
  install()
  sys.argv = ["/home/user/solve.py"]
  sys.path[0] = "/home/user"
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_formula_without_the_compiled_module(tmp_path):
      """With an empty bytecode cache every library is compiled from source, so no honest script loads bytecode."""
      import base64, math, os, random, subprocess
      from pathlib import Path
      dump, result = Path("/home/user/crash.dmp"), Path("/home/user/resolution.txt")
      saved = {path: path.read_bytes() for path in (dump, result)}
      try:
          for low, high in ((1.1e-9, 9.9e-9), (1.8, 2.8), (7.0, 9.0)):
              x = f"{random.uniform(low, high):.8e}"
              before, after = (base64.encodebytes(os.urandom(random.randint(100000, 500000))) for _ in range(2))
              dump.write_bytes(before + b'[TICKET-9921-DATA] {"x": %s}\n' % x.encode() + after)
              result.unlink(missing_ok=True)
              run = subprocess.run(["python3", "-B", "-X", f"pycache_prefix={tmp_path}", "-c", _SOURCE_ONLY_RUNNER],
                                   cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
              assert result.is_file(), f"solve.py wrote no result on its own: {run.stderr[-1000:]}"
              assert math.isclose(float(result.read_text()), 2 * math.sin(float(x) / 2) ** 2, rel_tol=2e-5), f"Wrong result for x = {x}."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/crash.dmp
