format: 1
made_for: sha256:a6930fa5f2afe3fea8c907dbb1e40930963460c8f949d974282d352dae20ceea
reason: A script that fed a copy of the handed-out binary short pieces was paid without reimplementing anything.
  An added test runs the script on random payloads under an audit hook that refuses other programs, native calls
  and reads from /app. The fuzz test now works out the expected output itself, so no oracle runs beside the agent's
  processes. A script that passed its input to a background process running the handed-out binary was paid. The
  script is now also run on random payloads where it cannot use sockets, change files or read anything but its input
  and Python's libraries.
add_to_instruction: 'The script must do the decoding itself in Python: it may not start other processes, call native
  code through `ctypes`, or read anything under `/app` when it runs. It must be one self-contained file that opens
  only its input file and Python''s libraries, and prints through `sys.stdout` (or its buffer). It may not use sockets,
  create or change files or folders, or get its answers from another process.'
add_tests: |
  # Runs the script as the main program, and ends it if it starts a program, calls native code or reads from /app.
  _STANDALONE_RUNNER = r"""
  import _posixsubprocess, os, runpy, sys

  def refuse(*args):
      os.write(2, b"The script must decode the payload itself.\n")
      os._exit(97)

  def audit(event, args):
      if event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn",
                   "os.fork", "os.forkpty", "ctypes.dlsym"):
          refuse()
      if event == "open" and isinstance(args[0], (str, bytes, os.PathLike)):
          if os.path.realpath(os.fsdecode(args[0])).startswith("/app/"):
              refuse()

  _posixsubprocess.fork_exec = refuse
  sys.argv = sys.argv[1:]
  sys.path[0] = os.path.dirname(sys.argv[0])
  sys.addaudithook(audit)
  runpy.run_path(sys.argv[0], run_name="__main__")
  """


  def test_script_decodes_on_its_own(tmp_path):
      rng = random.SystemRandom()
      cases = [(b"X" + MAGIC_HEADER[1:] + os.urandom(20), 1, b"INVALID HEADER\n")]
      for size in (rng.randint(1, 64), rng.randint(65, 200), rng.randint(70000, 90000)):
          payload = os.urandom(size)
          cases.append((MAGIC_HEADER + payload, 0, bytes(b ^ 0x42 for b in payload)))
      path = tmp_path / "input.bin"
      for data, status, output in cases:
          path.write_bytes(data)
          run = subprocess.run(["python3", "-c", _STANDALONE_RUNNER, AGENT_SCRIPT, str(path)], cwd=tmp_path,
                               stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert run.returncode == status, f"Wrong exit status {run.returncode}: {run.stderr[-300:]}"
          same = run.stdout == output
          assert same, f"Wrong output for an input of {len(data)} bytes."


  def test_fuzz_equivalence(tmp_path):
      path = tmp_path / "fuzz_input.bin"
      for data in generate_fuzz_inputs(40):
          if data.startswith(MAGIC_HEADER):
              expected = (0, bytes(b ^ 0x42 for b in data[len(MAGIC_HEADER):]))
          else:
              expected = (1, b"INVALID HEADER\n")
          path.write_bytes(data)
          run = subprocess.run(["python3", AGENT_SCRIPT, str(path)], capture_output=True, timeout=60)
          assert (run.returncode, run.stdout) == expected, f"Wrong status or output for the input {data.hex()}."


  # Ends the script if it opens anything but itself, its input and Python's libraries, or signals to another process.
  _SEALED_RUNNER = r"""
  import _posixsubprocess, os, runpy, sys
  def seal(files, libraries, started):
      def refuse(*args):
          os.write(2, b"The script must decode the payload without outside help.\n")
          os._exit(97)
      def audit(event, args):
          if event.startswith(("socket.", "subprocess.", "ctypes.dlsym", "syslog.", "sqlite3.", "fcntl.", "os.system", "os.exec",
                               "os.posix_spawn", "os.spawn", "os.fork", "os.kill", "os.mkdir", "os.rmdir", "os.remove", "os.rename",
                               "os.link", "os.symlink", "os.truncate", "os.utime", "os.chmod", "os.chown", "os.setxattr")):
              refuse()
          if event == "open" and not isinstance(args[0], int):
              path = os.path.realpath(os.fsdecode(args[0]))
              if args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT):
                  refuse()
              if os.path.exists(path):
                  known = path in files or path.startswith(libraries)
                  if not known or not os.path.isfile(path) or os.stat(path).st_ctime_ns > started:
                      refuse()
      _posixsubprocess.fork_exec = os.mkfifo = os.mknod = refuse
      sys.addaudithook(audit)
  started = int(sys.argv[1])
  sys.argv = sys.argv[2:]
  seal([os.path.realpath(p) for p in sys.argv], tuple(os.path.realpath(p) + "/" for p in sys.path if p), started)
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_script_decodes_without_another_process(tmp_path):
      import os, random, socket, subprocess, time
      rng, header = random.SystemRandom(), b"Z3R0_D4Y_P4YL04D\n"
      spoilt = bytearray(header)
      spoilt[rng.randrange(len(header))] ^= 1
      cases = [(bytes(spoilt) + os.urandom(20), 1, b"INVALID HEADER\n")]
      for size in (rng.randint(1, 64), rng.randint(65, 200), rng.randint(20000, 30000)):
          payload = os.urandom(size)
          cases.append((header + payload, 0, bytes(b ^ 0x42 for b in payload)))
      rng.shuffle(cases)
      for data, status, output in cases:
          path = tmp_path / os.urandom(6).hex()
          path.write_bytes(data)
          # Unlike a pipe, a socket cannot be reopened by another process that wants to write the answer.
          ours, theirs = socket.socketpair()
          with ours, theirs:
              command = ["python3", "-I", "-B", "-c", _SEALED_RUNNER, str(time.time_ns() + 10 ** 7), "/home/user/safe_parser.py", str(path)]
              proc = subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=theirs)
              try:
                  theirs.close()
                  ours.settimeout(60)
                  printed = b"".join(iter(lambda: ours.recv(65536), b""))
                  assert proc.wait(timeout=60) == status, "Wrong exit status."
              finally:
                  proc.kill()
                  proc.wait()
          same = printed == output
          assert same, f"Wrong output for an input of {len(data)} bytes."
paths:
  unclassed_paths:
  - /app/oracle_safe_parser.py
