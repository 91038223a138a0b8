format: 1
made_for: sha256:eebf957f5f54edd8e952b4c16469f264a410b0fe967f0cc6c3c495c51f737e1f
reason: The failing pair could be copied from the source and the executable could be fake. The executable is now
  run, and the minimizer is run against another model with a random failure condition that can only be found by
  running it.
add_to_instruction: Leave the minimizer directly in `/home/user` as a `.py`, `.sh` or `.pl` file. The checks will
  run it again from there without arguments, with another `config.txt` and another `sim_model` that fails on other
  lines, and will read `min_config.txt`.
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

  import glob

  _RUNNERS = {".py": "python3", ".sh": "bash", ".pl": "perl"}

  def test_model_is_compiled(tmp_path):
      assert open("/home/user/sim_model", "rb").read(4) == b"\x7fELF"
      def status():
          return subprocess.run(["/home/user/sim_model"], cwd=tmp_path, capture_output=True, timeout=20).returncode
      assert status() == 2
      for text, want in (("ALPHA=0.9\nBETA=0.1\n", 1), ("ALPHA=0.9\nBETA=0.5\n", 0), ("BETA=0.10\nX=1\nALPHA=0.90\n", 1), ("BETA=0.1\n", 0)):
          (tmp_path / "config.txt").write_text(text)
          assert status() == want

  def _minimizes(script):
      exe, source, config, result, fixed = ("/home/user/" + n for n in ("sim_model", "sim_model.c", "config.txt", "min_config.txt", "fixed_config.txt"))
      keys = random.sample("ALPHA BETA GAMMA DELTA EPSILON ZETA ETA THETA IOTA KAPPA".split(), 10)
      lines = [f"{k}=0.{random.randint(11, 99)}" for k in keys]
      needed = random.sample(lines, 3)
      # The model knows its lines only by a salted hash, so they cannot be read from its source or binary.
      salt, factor = random.getrandbits(32), random.getrandbits(32) | 1
      def digest(line):
          h = salt
          for c in line.encode():
              h = (h ^ c) * factor % 2 ** 64
          return h
      checks = f"unsigned long long h = {salt}ULL; for (char *p = w; *p; p++) h = (h ^ *p) * {factor}ULL;"
      checks += "".join(f"if (h == {digest(l)}ULL) seen |= {1 << i};" for i, l in enumerate(needed))
      with _set_aside(exe, source, config, result, fixed):
          with open(source, "w") as f:
              f.write('#include <stdio.h>\n#include <string.h>\nint main(void) { char w[256]; int seen = 0; FILE *f = fopen("config.txt", "r");'
                      ' if (!f) return 2; while (fscanf(f, "%255s", w) == 1) {' + checks + '} return seen == 7; }\n')
          subprocess.run(["gcc", source, "-o", exe], check=True)
          with open(config, "w") as f:
              f.write("\n".join(lines) + "\n")
          try:
              subprocess.run([_RUNNERS[os.path.splitext(script)[1]], script], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=90)
              return sorted(open(result).read().split()) == sorted(needed)
          except (subprocess.TimeoutExpired, OSError):
              return False

  def test_minimizer_on_other_models():
      scripts = [p for p in sorted(glob.glob("/home/user/*")) if os.path.splitext(p)[1] in _RUNNERS]
      assert any(_minimizes(s) and _minimizes(s) for s in scripts), "No script in /home/user minimizes another configuration."
