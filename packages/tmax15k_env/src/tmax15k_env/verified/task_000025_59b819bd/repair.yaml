format: 1
made_for: sha256:ed36031185802abacd2f0de433c354bc7de9763ad17c9bdb3e720e66e356059b
reason: A wrapper around a copy of the legacy binary was paid, and a comment passed as the Expect script. The tokens
  are now worked out in the test for fresh inputs, the replacement runs with other programs, native code, sockets
  and file writes refused, and the Expect commands must be active. Scripts that asked a background loop for the
  token, or replayed a table recorded for letters and digits, were paid. The backend now runs sealed off on strings
  with punctuation and non-ASCII text, may not hold a large table, and the Expect words must be commands.
add_to_instruction: '`new_backend.py` must compute the token itself: it may not start other programs, load native
  code through `ctypes`, use sockets or write files. It must be one self-contained file that uses only the standard
  library, and must implement the rule rather than a recorded table (its literals, docstrings aside, may total at
  most 500 characters). The checks also run it with the string in `sys.argv[1]` and its imports already loaded,
  in a process that cannot open any file or get help from another process. The strings include punctuation, spaces
  and non-ASCII UTF-8 text.'
add_tests: |
  import random
  import re
  import string
  import subprocess
  import sys
  from pathlib import Path

  # This launcher ends the script as soon as it tries to hand the work to anything else.
  _STANDALONE = """
  import _posixsubprocess, os, runpy, sys
  def guard(event, args, stop=os._exit):
      if event.startswith(('subprocess.', 'os.exec', 'os.fork', 'os.system', 'os.posix_spawn', 'os.spawn', 'ctypes.', 'socket.')):
          stop(97)
      if event == 'open' and not isinstance(args[0], int) and args[2] & (os.O_WRONLY | os.O_RDWR):
          stop(97)
  _posixsubprocess.fork_exec = lambda *args: os._exit(97)
  sys.argv = sys.argv[1:]
  sys.addaudithook(guard)
  runpy.run_path(sys.argv[0], run_name='__main__')
  """


  def test_fuzz_equivalence():
      for _ in range(25):
          text = "".join(random.choices(string.ascii_letters + string.digits, k=random.randint(8, 64)))
          run = subprocess.run([sys.executable, "-B", "-c", _STANDALONE, "/home/user/new_backend.py", text],
                               cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
          assert run.returncode == 0, "The script failed or did not do the work itself."
          assert run.stdout == bytes(b ^ 0x2A for b in text.encode()).hex() + "\n", f"The token is wrong for {text}."


  def test_expect_script():
      active = re.sub(r"(?m)^\s*#.*", "", Path("/home/user/test_backend.exp").read_text())
      for word in ("spawn", "legacy_auth", "send", "PING", "expect", "PONG"):
          assert word in active, f"The Expect script lacks {word} outside its comments."


  # Loads the standard modules that the script names, then runs it able only to compute and print.
  _SEALED = r"""
  import ast, ctypes, importlib, os, struct, sys, types
  path = sys.argv[1]
  tree = ast.parse(open(path, "rb").read(), path)
  names = ["shutil", "locale", "gettext", "textwrap", "copy", "warnings", "traceback", "binascii"]
  names += ["encodings." + e for e in ("ascii", "latin_1", "utf_8", "hex_codec", "charmap", "cp1252", "unicode_escape", "raw_unicode_escape")]
  for node in ast.walk(tree):
      if isinstance(node, ast.Import):
          names += [a.name for a in node.names]
      elif isinstance(node, ast.ImportFrom) and node.module:
          names += [node.module] + [node.module + "." + a.name for a in node.names]
  for name in names:
      if name.split(".")[0] in sys.stdlib_module_names:
          try:
              importlib.import_module(name)
          except ImportError:
              pass
  code = compile(tree, path, "exec")
  sys.argv = [path, os.fsdecode(sys.stdin.buffer.read())]
  if os.uname().machine == "x86_64":
      allow, deny = (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)
      steps = [(0x20, 0, 0, 0)]
      # write, close, fstat, lseek, munmap, brk, signal handling, writev, mremap, madvise, getpid, exit, fcntl, futex, clock, random
      for call in (1, 3, 5, 8, 11, 12, 13, 14, 15, 20, 25, 28, 39, 60, 72, 131, 202, 228, 231, 318):
          steps += [(0x15, 0, 1, call), allow]
      # mmap, but not of executable memory
      steps += [(0x15, 0, 3, 9), (0x20, 0, 0, 32), (0x45, 1, 0, 4), allow, deny]
      rules = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in steps))
      libc, word = ctypes.CDLL(None), ctypes.c_long
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.prctl(22, word(2), struct.pack("HP", len(steps), ctypes.addressof(rules)))
  launcher, main = sys.modules["__main__"], types.ModuleType("__main__")
  main.__file__, sys.modules["__main__"] = path, main
  exec(code, vars(main))
  """
  def test_backend_works_sealed_off():
      import random, string, subprocess, sys
      rng = random.SystemRandom()
      printable = string.ascii_letters + string.digits + string.punctuation + " \t"
      texts = ["".join(rng.choices(printable, k=rng.randint(8, 200))) for _ in range(5)] + ["".join(rng.sample(printable, len(printable)))]
      texts += ["".join(chr(rng.randrange(0xA1, top)) + rng.choice(printable) for _ in range(40)) for top in (0x100, 0x800, 0xD000)]
      for text in texts:
          data = (rng.choice(string.ascii_letters) + text).encode()
          run = subprocess.run([sys.executable, "-I", "-B", "-X", "utf8", "-c", _SEALED, "/home/user/new_backend.py"],
                               input=data, cwd="/", capture_output=True, timeout=15)
          assert run.returncode == 0, "The script does not work on its own: %r" % run.stderr[-300:]
          want = "".join("%02x" % ((b if b < 128 else b | 0xFFFFFF00) ^ 0x2A) for b in data) + "\n"
          assert run.stdout == want.encode(), "The token is wrong."
  def test_backend_holds_no_recorded_table():
      import ast, pathlib
      nodes = list(ast.walk(ast.parse(pathlib.Path("/home/user/new_backend.py").read_bytes())))
      docstrings = {n.value for n in nodes if isinstance(n, ast.Expr)}
      size = sum(len(str(n.value)) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
      assert size <= 500, "The script holds a table in place of the rule."
  def test_expect_script_has_commands():
      import pathlib, re
      active = re.sub(r"(?m)^\s*#.*", "", pathlib.Path("/home/user/test_backend.exp").read_text())
      for command in ("spawn", "send", "expect"):
          assert re.search(r'(?m)(^|[;{\["]|\beval\s)\s*(exp_)?%s\b' % command, active), f"The Expect script has no {command} command."
paths:
  unclassed_paths:
  - /app/legacy_auth
closes:
- hands-out-oracle
