format: 1
made_for: sha256:c8b29a69ec1520392f7162cf6eea630650eac6ac0ee9a6ce38eb5c2f7ccb81db
reason: Stubs and a copied source were paid. The source is now rebuilt with a step counter to see that the energy
  really decays to zero, the regression script is tried on failing simulators, and the report needs an original
  line and an explanation of its own. The time limit is measured in processor time, so that load does not refuse
  a correct fix.
add_to_instruction: Keep the decay loop and its subtraction statement, so that every step is still taken, and keep
  the variables `energy` and `decay_rate` with their present starting values written as plain numbers in their declarations.
  The checks will rebuild `simulator.c`, count its steps, and will run `test_regression.sh` with other programs
  in place of `/home/user/simulator`. Write the explanation in the report in your own words.
remove_tests:
- test_simulator_executable_exists_and_runs
- test_regression_script_exists_and_runs
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import re

  _SHIM = "static char b[65536] __attribute__((aligned(16))); void *__wrap_malloc(unsigned long n){return b;} void __wrap_free(void *p){}"
  _SHIM += r'''
  #include <stdio.h>
  long probe_steps; double probe_left = -1;
  __attribute__((destructor)) static void report(void){printf("\nsteps=%ld left=%g\n", probe_steps, probe_left);}
  '''

  def _output(source):
      # Allocation is replaced by a fixed buffer, so an endless loop uses no memory.
      with tempfile.TemporaryDirectory() as d:
          for name, text in (("s.c", source), ("shim.c", _SHIM)):
              with open(f"{d}/{name}", "w") as f:
                  f.write(text)
          subprocess.run(["gcc", "-O0", "s.c", "shim.c", "-Wl,--wrap=malloc,--wrap=free", "-lm", "-o", "s"], cwd=d, check=True)
          try:
              r = subprocess.run([d + "/s"], capture_output=True, text=True, timeout=20)
          except subprocess.TimeoutExpired:
              return ""
          return r.stdout if r.returncode == 0 else ""

  def test_source_really_decays():
      assert open("/home/user/simulator", "rb").read(4) == b"\x7fELF"
      src = re.sub(r"//[^\n]*|/\*.*?\*/", " ", open("/home/user/simulator.c").read(), flags=re.S)
      assert re.search(r"\benergy\s*=\s*33554432(\.0*)?[fFlLuU]*\s*[;,]", src), "The starting energy was changed."
      assert re.search(r"\bdecay_rate\s*=\s*1(\.0*)?[fFlLuU]*\s*[;,]", src), "The decay rate was changed."
      counted, n = re.subn(r"\benergy\s*(?:-=|=\s*energy\s*-)\s*(?:\([a-z ]+\)\s*)?decay_rate\b",
                           r"(probe_steps++, probe_left = (\g<0>))", src)
      assert n, "The subtraction is gone."
      out = _output("extern long probe_steps; extern double probe_left;\n" + counted)
      assert "Simulation complete." in out
      assert out.splitlines()[-1] == "steps=33554432 left=0", "The energy does not decay step by step to zero."

  def test_regression_script_detects_failures():
      sim = "/home/user/simulator"
      for ending, good in (("exit 0", True), ("exit 3", False), ("exec sleep 5", False)):
          with _set_aside(sim):
              with open(sim, "w") as f:
                  f.write(f"#!/bin/sh\necho 'Starting simulation...'\necho 'Simulation complete.'\n{ending}\n")
              os.chmod(sim, 0o755)
              r = subprocess.run(["/home/user/test_regression.sh"], cwd="/home/user",
                                 stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, timeout=20)
              assert (r.returncode == 0) == good, f"Wrong result for a simulator that ends with: {ending}"
              assert not good or b"PASS" in r.stdout

  def test_report_has_line_and_explanation():
      text = open("/home/user/debug_report.txt").read()
      code = r"energy\s*-=\s*decay_rate|float\s+energy\s*=\s*33554432\.0f|while\s*\(energy > 0\.0f\)"
      assert re.search(code, text), "The report lacks the original line."
      assert not ("#include <stdio.h>" in text and text.strip().endswith("}")), "The report is a copy of the source."
      prose = re.sub(code + r"|(?m:^\s*//.*)", " ", text).lower()
      assert len(re.findall(r"[a-z]{2,}", prose)) >= 8
      assert re.search(r"precis|mantissa|significand|ieee|represent|round|floating|absor|\bulp|\bbits?\b", prose), "The report lacks an explanation."

  def test_simulator_finishes():
      before = os.times()
      r = subprocess.run(["/home/user/simulator"], capture_output=True, text=True, timeout=30)
      after = os.times()
      assert r.returncode == 0 and "Simulation complete." in r.stdout
      assert after.children_user - before.children_user < 2
