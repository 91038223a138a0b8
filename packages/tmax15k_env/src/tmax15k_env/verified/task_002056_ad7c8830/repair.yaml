format: 1
made_for: sha256:2e72f5d094d24fe1720bd5b9f9e0d2eba6f5ad7663e98cae61abcef387653dd5
reason: A script that ran a copy of the handed-out encoder was paid. The reference is now written in the test, and
  the script is run on fresh strings in a process that cannot start programs or load foreign code. A script that
  passed its argument through a named pipe to a background copy of the encoder was paid. The script is now also
  run where it can write no files, use no sockets, and read or load only Python's libraries.
add_to_instruction: The script must be a single self-contained Python file that does the encoding itself, without
  starting other programs or calling native code through `ctypes`. It may not write files, map memory with `mmap`
  or use sockets, and it may read or import only Python's own libraries.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import os, random, shutil, struct, subprocess, sys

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

  def test_encoder_on_fresh_strings(tmp_path):
      script = shutil.copy("/home/user/loc_encoder.py", tmp_path)
      ranges = [(0x20, 0x7E), (0xA0, 0xFF), (0x400, 0x4FF), (0x4E00, 0x9FFF), (0x1F300, 0x1F64F)]
      cases = ["", "e\u0301 \ufb01"] + ["".join(random.choices("abcXYZ019", k=n)) for n in range(1, 30)]
      cases += ["".join(chr(random.randint(*random.choice(ranges))) for _ in range(random.randint(1, 4096))) for _ in range(40)]
      random.shuffle(cases)
      for text in cases:
          data = text.encode()
          frame = struct.pack("<I", len(data)) + data
          r = subprocess.run([sys.executable, "-c", _LAUNCH, script, data], cwd=tmp_path, capture_output=True, timeout=20)
          same = r.stdout == frame + bytes(-len(frame) % 16)
          assert same, f"Wrong output for {text[:40]!r} (exit status {r.returncode})."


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
  def test_encoder_works_alone(tmp_path):
      script = shutil.copy("/home/user/loc_encoder.py", tmp_path)
      start = "runpy.run_path("
      seal = "confine(sys.argv[:1])\nsys.addaudithook(lambda event, args, stop=os._exit: event == 'mmap.__new__' and stop(97))\n"
      launcher = _CONFINE + _LAUNCH.replace(start, seal + start)
      for _ in range(12):
          data = "".join(random.choices("abcXYZ019 \u00e9\u0416\u4e16", k=random.randint(1, 200))).encode()
          frame = struct.pack("<I", len(data)) + data
          r = subprocess.run([sys.executable, "-I", "-c", launcher, script, data], cwd=tmp_path, stdin=subprocess.DEVNULL,
                             capture_output=True, timeout=20)
          same = r.stdout == frame + bytes(-len(frame) % 16)
          assert same, f"The script does not do the encoding alone (exit status {r.returncode})."
paths:
  unclassed_paths:
  - /app/loc_encoder
closes:
- hands-out-oracle
