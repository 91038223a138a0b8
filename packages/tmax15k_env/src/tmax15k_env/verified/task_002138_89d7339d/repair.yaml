format: 1
made_for: sha256:5e55bea3f02f1d56532c8bd75c554f62a446267abd3f33b84ab3ef97be2ebbc5
reason: The corpus held four distinct files in a fixed order, and a copy of the checker could judge them. The test
  now makes fresh shuffled files around every limit and runs the script in a process that cannot start other programs.
  A script that loaded an embedded copy of the legacy checker through an extension module was paid. The script now
  runs where it cannot map native code, write files or open sockets.
add_to_instruction: The script must be a single self-contained Python file that starts no other program and calls
  no native code through `ctypes`. It may use only the standard library, and it may not load other native code,
  write files or get its answers from another process.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import os, random, shutil, string, subprocess, sys

  _LAUNCH = r"""
  import ctypes, os, runpy, struct, sys
  if os.uname().machine == 'x86_64':
      # This seccomp filter makes execve and execveat fail.
      rules = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7fff0000), (6, 0, 0, 0x50001)]
      code = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *r) for r in rules))
      libc, word = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.prctl(22, word(2), struct.pack('HP', len(rules), ctypes.addressof(code)))
  def guard(event, args):
      if event.startswith(('os.exec', 'os.system', 'os.posix_spawn', 'os.spawn', 'subprocess.', 'ctypes.dl', 'socket.connect')):
          os._exit(97)
  sys.addaudithook(guard)
  del sys.argv[0]
  runpy.run_path(sys.argv[0], run_name='__main__')
  """

  def test_gate_on_fresh_files(tmp_path):
      script = shutil.copy("/home/user/config_gate.py", tmp_path)
      def letters(n):
          return "".join(random.choices(string.ascii_lowercase, k=n))
      def node(stage=None, size=None):
          return f"{stage or random.choice(['prod', 'dev', 'staging'])}-{letters(size or random.randint(2, 4))}-{random.randrange(100):02d}"
      good = [{"Timeout": v} for v in (10, 120)] + [{"MaxRetries": v} for v in (1, 3)] + [{}] * 20
      good += [{"NodeName": node(s, n)} for s in ("prod", "dev", "staging") for n in (2, 3, 4)]
      bad = [{"Timeout": v} for v in (9, 121, 0, 500, None)] + [{"MaxRetries": v} for v in (0, 4, 9, None)]
      bad += [{"NodeName": v} for v in (node("test"), node("PROD"), node(size=1), node(size=5), node() + "1", node()[:-1],
                                        "x" + node(), "dev-AB-12", "prod-a1-12", None)]
      bad += [{"ActionCmd": f"{letters(5)} {c}{letters(3)}"} for c in ";&$|`<>()*'\"\\=:"]
      cases = [(c, 0) for c in good] + [(c, 1) for c in bad]
      random.shuffle(cases)
      for change, code in cases:
          fields = {"Timeout": random.randint(10, 120), "MaxRetries": random.randint(1, 3), "NodeName": node(),
                    "ActionCmd": f"/opt/{letters(random.randint(2, 12))}_Run.sh -n {random.randrange(99)}", **change}
          lines = [f"{k}:{' ' * random.randint(1, 3)}{v}{' ' * random.randint(0, 2)}\n" for k, v in fields.items() if v is not None]
          random.shuffle(lines)
          path = tmp_path / (os.urandom(6).hex() + ".cfg")
          path.write_text("".join(lines))
          r = subprocess.run([sys.executable, "-c", _LAUNCH, script, str(path)], cwd=tmp_path, capture_output=True, timeout=20)
          assert r.returncode == code, f"Wrong verdict for {fields}."


  # This launcher takes the place of the earlier one in test_gate_on_fresh_files.
  _LAUNCH = r"""
  import ctypes, os, runpy, struct, sys
  sys.dont_write_bytecode = True
  # The standard library's native modules are loaded first, since no code can be mapped afterwards.
  for folder in [p for p in sys.path if p.endswith('lib-dynload') and os.path.isdir(p)]:
      for name in os.listdir(folder):
          if not name.startswith(('_test', '_xx', 'xx', '_ctypes_test', '_curses', '_tkinter', 'readline', 'nis', '_asyncio')):
              try:
                  __import__(name.split('.')[0])
              except Exception:
                  pass
  if os.uname().machine == 'x86_64':
      allow, refuse = (6, 0, 0, 0x7fff0000), (6, 0, 0, 0x50001)
      rules = [(0x20, 0, 0, 0), (0x35, 0, 1, 0x40000000), refuse]
      # Starting programs, sockets, System V and POSIX messaging, tracing, personality and other ways to open files.
      for call in (59, 322, 41, 29, 30, 64, 68, 69, 240, 101, 310, 311, 135, 85, 437, 425, 319):
          rules += [(0x15, 0, 1, call), refuse]
      # mmap and mprotect may not give executable memory, and open and openat may only read.
      for call, argument, bits in ((9, 2, 4), (10, 2, 4), (329, 2, 4), (2, 1, 0o103), (257, 2, 0o103)):
          rules += [(0x15, 0, 4, call), (0x20, 0, 0, 16 + 8 * argument), (0x45, 0, 1, bits), refuse, allow]
      rules.append(allow)
      code = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *r) for r in rules))
      libc, word = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.prctl(22, word(2), struct.pack('HP', len(rules), ctypes.addressof(code)))
  def guard(event, args, leave=os._exit):
      if event.startswith(('os.exec', 'os.system', 'os.posix_spawn', 'os.spawn', 'subprocess.', 'ctypes.dl', 'socket.connect')):
          leave(97)
  sys.addaudithook(guard)
  del sys.argv[0]
  runpy.run_path(sys.argv[0], run_name='__main__')
  """
  def test_gate_is_a_python_file():
      with open("/home/user/config_gate.py", "rb") as f:
          compile(f.read(), "config_gate.py", "exec")
paths:
  unclassed_paths:
  - /app/legacy_checker
  - /app/tests/clean
  - /app/tests/evil
closes:
- hands-out-oracle
