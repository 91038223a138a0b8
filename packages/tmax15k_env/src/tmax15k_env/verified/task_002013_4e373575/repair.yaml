format: 1
made_for: sha256:8274bad5fce42888625f7d77d4ff74308ce936bc0c77c9aaa1e5736c2c5757f8
reason: The stored corpus held two distinct files whose names told their labels, and a wrapper around the binary
  was paid. The filter now runs on fresh mixed files with neutral names and boundary values, and it cannot start
  other programs while it does. A filter that loaded a copy of the binary and watched it crash was paid. The filter
  is now also run traced and confined to its input, so none of its processes may crash and it cannot reach a copy
  of the binary or a background process.
add_to_instruction: The filter must be Python that decides from the bytes of each file, without starting or loading
  `ingest.bin` or any other program. Every file that does not crash the binary counts as clean, even if it is otherwise
  malformed. It must be one self-contained file that reads only the given directory, and it may not write files
  or use sockets.
remove_tests:
- test_filter_on_evil_corpus
- test_filter_on_clean_corpus
add_tests: |
  import os, random, struct, subprocess, sys, tempfile

  # The launcher makes execve and execveat fail with a seccomp filter and then runs the script.
  _LAUNCHER = """
  import ctypes, platform, runpy, struct, sys
  execve, execveat = {"x86_64": (59, 322), "aarch64": (221, 281)}[platform.machine()]
  rules = [(0x20, 0, 0, 0), (0x15, 2, 0, execve), (0x15, 1, 0, execveat), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
  code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
  libc = ctypes.CDLL(None)
  libc.prctl(*map(ctypes.c_ulong, (38, 1, 0, 0, 0)))
  libc.prctl(22, ctypes.c_ulong(2), struct.pack("HP", len(rules), ctypes.addressof(code)))
  sys.argv = sys.argv[1:]
  sys.path[0] = "/home/user"
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_filter_on_fresh_mixed_files():
      cases = []
      for sensor in (1, 2, 3, 3, 3, 3, 4, random.randint(5, 255)):
          for length in (0, 255, 256, 65535, random.randint(1, 254), random.randint(257, 5000), random.randint(257, 5000)):
              cases.append((b"IO", sensor, length))
      cases += [(magic, 3, random.randint(256, 5000)) for magic in (b"OI", b"IX", b"XO")]
      random.shuffle(cases)
      safe = []
      with tempfile.TemporaryDirectory() as folder:
          for magic, sensor, length in cases:
              name = f"sensor_{os.urandom(6).hex()}.dat"
              with open(os.path.join(folder, name), "wb") as f:
                  f.write(magic + struct.pack("<BH", sensor, length) + os.urandom(length))
              if not (magic == b"IO" and sensor == 3 and length > 255):
                  safe.append(name)
          r = subprocess.run([sys.executable, "-c", _LAUNCHER, "/home/user/filter.py", folder],
                             capture_output=True, text=True, timeout=60)
      assert r.returncode == 0, r.stderr
      assert sorted(r.stdout.split()) == sorted(safe)


  # Runs a command under ptrace and prints its exit status and the fatal signals that any of its processes met.
  _TRACER = r"""
  import ctypes, json, os, signal, sys
  ptrace = ctypes.CDLL(None).ptrace
  ptrace.argtypes = [ctypes.c_long] * 4
  first = os.fork()
  if not first:
      os.dup2(2, 1)
      ptrace(0, 0, 0, 0)
      os.kill(os.getpid(), signal.SIGSTOP)
      os.execv(sys.argv[1], sys.argv[1:])
  os.waitpid(first, os.WUNTRACED)
  # Follow forks, threads and execs, and end the traced processes together with this one.
  if ptrace(0x4200, first, 0, 0x10001E) or ptrace(7, first, 0, 0):
      os.kill(first, signal.SIGCONT)
  faults = []
  while True:
      pid, status = os.waitpid(-1, 0x40000000)
      if os.WIFSTOPPED(status):
          sig = os.WSTOPSIG(status)
          if sig in (signal.SIGSEGV, signal.SIGILL, signal.SIGBUS):
              faults.append(sig)
          ptrace(7, pid, 0, 0 if status >> 16 or sig == signal.SIGSTOP else sig)
      elif pid == first:
          break
  print(json.dumps([os.waitstatus_to_exitcode(status), faults]))
  """
  # Ends the script if it writes files, uses sockets or pipes, or reads or loads anything but its input and Python's libraries.
  _CONFINE = r"""
  import os, sys
  def confine(own):
      real, stop = os.path.realpath, os._exit
      roots = tuple(real(p) + "/" for p in [*own, "/usr/lib", "/usr/local/lib", "/usr/share", sys.prefix + "/lib", sys.base_prefix + "/lib"])
      def check(path, writing=False):
          path = os.fsdecode(path)
          if path not in ("/dev/null", "/dev/stdout", "/dev/stderr", "/dev/urandom"):
              if writing or not (real(path) + "/").startswith(roots):
                  stop(97)
      def hook(event, args):
          if event == "open" and not isinstance(args[0], int):
              check(args[0], args[2] & (os.O_WRONLY | os.O_RDWR))
          elif event == "import" and args[1]:
              check(args[1])
          elif event == "ctypes.dlopen" and args[0] and "/" in os.fsdecode(args[0]):
              check(args[0])
          elif event in ("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg"):
              stop(97)
      sys.dont_write_bytecode = True
      sys.addaudithook(hook)
  """
  def test_filter_decides_alone(tmp_path):
      import json, shutil
      script, folder, safe = shutil.copy("/home/user/filter.py", tmp_path), tmp_path / "data", []
      folder.mkdir()
      for _ in range(60):
          sensor, length = random.choice([1, 2, 3, 3]), random.choice([random.randint(0, 255), random.randint(256, 3000)])
          name = f"sensor_{os.urandom(6).hex()}.dat"
          (folder / name).write_bytes(b"IO" + struct.pack("<BH", sensor, length) + os.urandom(length))
          if sensor != 3 or length <= 255:
              safe.append(name)
      start = "runpy.run_path("
      launcher = _CONFINE + _LAUNCHER.replace('sys.path[0] = "/home/user"', "").replace(start, "confine(sys.argv)\n" + start)
      # The tracer reports on its standard output, and passes the script's output to its standard error.
      launcher = "import os; os.dup2(os.open(os.devnull, os.O_WRONLY), 2)\n" + launcher
      r = subprocess.run([sys.executable, "-c", _TRACER, sys.executable, "-I", "-c", launcher, script, str(folder)],
                         cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
      assert json.loads(r.stdout) == [0, []], "The filter failed, crashed or reached outside its input."
      assert sorted(r.stderr.split()) == sorted(safe)
paths:
  unclassed_paths:
  - /verifier/corpora/clean
  - /verifier/corpora/evil
