format: 1
made_for: sha256:8bfa0368e77a90d6c52aa73e647c7eba5b03528cc707b0de920892ab95f70086
reason: A script that only ran a copy of the handed-out binary was paid. The repair holds the reference in the test,
  uses fresh inputs, and runs the script in a process that cannot start programs or load other native libraries.
  The verifier no longer runs the binary, so it loses its class as an oracle. A script could get the hash from a
  copy of the handed-out binary, loaded through ctypes or run by a background process. It now runs in a process
  that cannot map new executable memory, write files or open sockets.
add_to_instruction: The script must compute the hash in Python itself, without starting another program or loading
  native code of its own. The checks run it with the string in `sys.argv[1]`, in a process that cannot write files,
  open sockets or get help from another process.
add_tests: |
  import random, string, subprocess

  _NATIVE_ONLY = r"""
  import ctypes, os, runpy, struct, sys
  if os.uname().machine == "x86_64":
      # This filter makes execve and execveat fail in this process and its children.
      rules = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
      code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
      libc, n = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, n(1), n(0), n(0), n(0))
      libc.prctl(22, n(2), struct.pack("HP", len(rules), ctypes.addressof(code)), n(0), n(0))
  def guard(event, args):
      if event in ("os.exec", "os.system", "os.posix_spawn", "os.fork", "os.forkpty", "subprocess.Popen") \
              or (event == "ctypes.dlopen" and args[0]):
          os._exit(97)
  sys.addaudithook(guard)
  sys.argv = sys.argv[1:]
  runpy.run_path(sys.argv[0], run_name="__main__")
  """


  _PYTHON_ONLY = r"""
  import ast, contextlib, ctypes, importlib, os, runpy, struct, sys
  # Standard modules and NumPy may hold native code, so they are loaded before that is forbidden.
  with open(sys.argv[1], "rb") as source:
      nodes = list(ast.walk(ast.parse(source.read())))
  names = [a.name for x in nodes if isinstance(x, ast.Import) for a in x.names]
  names += [x.module for x in nodes if isinstance(x, ast.ImportFrom) and x.module]
  for name in names:
      if name.split(".")[0] in {"numpy", *sys.stdlib_module_names}:
          with contextlib.suppress(ImportError):
              importlib.import_module(name)
  if os.uname().machine == "x86_64":
      # This filter allows what a computation needs: no programs, sockets, written files or executable memory.
      allow, deny = (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)
      rules = [(0x20, 0, 0, 0)]
      for call in (0, 1, 3, 4, 5, 6, 8, 11, 12, 13, 14, 15, 16, 17, 20, 21, 24, 25, 28, 39, 60, 63, 72, 79, 89, 102, 104,
                   107, 108, 131, 186, 202, 204, 217, 228, 231, 262, 302, 318, 332):
          rules += [(0x15, 0, 1, call), allow]
      for call, flags in ((9, 4), (10, 4), (257, os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC)):
          rules += [(0x15, 0, 4, call), (0x20, 0, 0, 32), (0x45, 1, 0, flags), allow, deny]
      rules.append(deny)
      code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
      libc, n = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, n(1), n(0), n(0), n(0))
      libc.prctl(22, n(2), struct.pack("HP", len(rules), ctypes.addressof(code)), n(0), n(0))
  def guard(event, args):
      if event in ("os.exec", "os.system", "os.posix_spawn", "os.fork", "os.forkpty", "subprocess.Popen",
                   "ctypes.dlsym", "ctypes.dlsym/handle", "socket.connect", "socket.sendto") \
              or (event == "ctypes.dlopen" and args[0]) \
              or (event == "open" and not isinstance(args[0], int) and args[2] & (os.O_WRONLY | os.O_RDWR)):
          os._exit(97)
  sys.addaudithook(guard)
  # The string comes by a pipe, so that other processes cannot read it from the command line.
  sys.argv = [sys.argv[1], sys.stdin.read()]
  sys.path.insert(0, "/home/user")
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_hash_algo_accuracy():
      """The script must hash fresh strings on its own."""
      import random, string, subprocess
      rng = random.SystemRandom()
      letters = string.ascii_letters + string.digits + string.punctuation
      for _ in range(40):
          text = "".join(rng.choices(letters, k=rng.randint(1, 50)))
          want = 5381
          for c in text.encode():
              want = (want * 33 + c) % 2**32
          r = subprocess.run(["python3", "-I", "-B", "-c", _PYTHON_ONLY, "/home/user/hash_algo.py"], input=text,
                             cwd="/home/user", capture_output=True, text=True, timeout=20)
          assert r.returncode == 0 and r.stdout.strip() == f"{want:08x}", f"The hash of {text!r} is wrong."
paths:
  unclassed_paths:
  - /app/auth_cli
closes:
- hands-out-oracle
