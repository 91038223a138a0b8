format: 1
made_for: sha256:353a10ca7cfaa1eb650445ef770bd2ce752736469e4f4836f2fc312cd9920136
reason: A wrapper around a copy of the handed-out binary was paid. The script is now run on random graphs while
  it cannot start other programs, and is compared with a reference in the test, so the verifier no longer runs the
  binary. A script that loaded a copy of the binary through ctypes was paid. The script is now also run where it
  cannot load native code of its own or get help from a background process.
add_to_instruction: 'Your script must compute the result itself in Python: it will be run in a setting where it
  cannot start any other program. It may not load native code other than installed Python packages (so no `ctypes`
  calls), use sockets or a background process, or write outside the folder of its output file.'
remove_tests:
- test_fuzz_equivalence
add_tests: |
  _NO_OTHER_PROGRAMS = r'''
  import ctypes, os, runpy, struct, sys
  if os.uname().machine == "x86_64":
      # This seccomp filter makes execve and execveat fail with EPERM.
      rules = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
      code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
      libc, word = ctypes.CDLL(None), ctypes.c_ulong
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.prctl(22, word(2), struct.pack("HP", len(rules), ctypes.addressof(code)), word(0), word(0))
  def refuse(event, args):
      if event in ("os.exec", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen"):
          raise PermissionError("The script may not start other programs.")
  sys.addaudithook(refuse)
  sys.argv = sys.argv[1:]
  sys.path[0] = os.path.dirname(sys.argv[0])
  runpy.run_path(sys.argv[0], run_name="__main__")
  '''


  def test_script_does_the_work_itself(tmp_path):
      """The script must label random graphs while it cannot start any other program."""
      import json, random, subprocess
      rng = random.SystemRandom()
      for size, count in ((50, 30), (800, 400), (3000, 1700), (5000, 6000), (2000, 20000)):
          nodes = rng.sample(range(1, 100001), size)
          edges = [(rng.choice(nodes), rng.choice(nodes)) for _ in range(count)]
          neighbours, expected = {}, {}
          for a, b in edges:
              neighbours.setdefault(a, []).append(b)
              neighbours.setdefault(b, []).append(a)
          # Each component is labelled with its smallest node, which is the first one reached in this order.
          for start in sorted(neighbours):
              stack = [start]
              while stack:
                  node = stack.pop()
                  if str(node) not in expected:
                      expected[str(node)] = start
                      stack += neighbours[node]
          source, out = tmp_path / "edges.csv", tmp_path / ("out%d.json" % size)
          source.write_text("".join("%d,%d\n" % e for e in edges))
          run = subprocess.run(["python3", "-c", _NO_OTHER_PROGRAMS, "/home/user/verify_clusters.py", "--in", str(source),
                                "--out", str(out)], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert run.returncode == 0, run.stderr
          same = json.loads(out.read_text()) == expected
          assert same, "The partitions are wrong."


  # Runs a command under ptrace, without sockets or System V IPC, and with Landlock limits on the files it may read and write.
  # It prints the exit status, the crashes of any descendant, and the ids of all the processes. The command's output goes to stderr.
  _ALONE = r"""
  import ctypes, json, os, shutil, signal, struct, sys
  libc, word = ctypes.CDLL(None), ctypes.c_long
  libc.ptrace.argtypes = [word] * 4
  readable, writable, command = json.loads(sys.argv[1])
  def confine():
      libc.prctl(38, word(1), word(0), word(0), word(0))
      rules = libc.syscall(word(444), struct.pack("Q", 0x1FF7), word(8), word(0))
      if rules >= 0:
          for path in filter(os.path.exists, readable + writable):
              rights = 5 if path not in writable else 0x1FF7 if os.path.isdir(path) else 7
              fd = os.open(path, os.O_PATH)
              libc.syscall(word(445), word(rules), word(1), struct.pack("=Qi", rights, fd), word(0))
              os.close(fd)
          libc.syscall(word(446), word(rules), word(0))
      if os.uname().machine == "x86_64":
          steps = [(0x20, 0, 0, 0)]
          for call in (29, 30, 41, 42, 64, 68, 69, 240):
              steps += [(0x15, 0, 1, call), (6, 0, 0, 0x50001)]
          steps.append((6, 0, 0, 0x7FFF0000))
          code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in steps))
          libc.prctl(22, word(2), struct.pack("HP", len(steps), ctypes.addressof(code)))
  first = os.fork()
  if not first:
      os.dup2(2, 1)
      os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
      libc.ptrace(0, 0, 0, 0)
      os.kill(os.getpid(), signal.SIGSTOP)
      signal.signal(signal.SIGPIPE, signal.SIG_DFL)
      confine()
      os.execv(shutil.which(command[0]), command)
  os.waitpid(first, os.WUNTRACED)
  # Follow forks, threads and execs, and end the traced processes together with this one.
  if libc.ptrace(0x4200, first, 0, 0x10001E) or libc.ptrace(7, first, 0, 0):
      os.kill(first, signal.SIGCONT)
  crashes, pids = 0, {os.getpid()}
  while True:
      pid, status = os.waitpid(-1, 0x40000000)
      pids.add(pid)
      if os.WIFSTOPPED(status):
          sig = os.WSTOPSIG(status)
          crashes += sig in (signal.SIGSEGV, signal.SIGILL, signal.SIGBUS)
          libc.ptrace(7, pid, 0, 0 if status >> 16 or sig == signal.SIGSTOP else sig)
      elif pid == first:
          break
  print(json.dumps([os.waitstatus_to_exitcode(status), crashes, sorted(pids)]))
  """
  def _run_alone(command, path, data, readable=("/",)):
      """Write the input and run the command confined to writing in its folder.

      Return the exit status, the output, and whether some process outside the command was started meanwhile.
      """
      import json, os, subprocess, sys
      def next_pid():
          marker = subprocess.Popen(["true"])
          marker.wait()
          return marker.pid
      before, folder = next_pid(), str(path.parent)
      path.write_bytes(data)
      r = subprocess.run([sys.executable, "-I", "-c", _ALONE, json.dumps([list(readable), [folder, "/dev/null"], command])],
                         cwd=folder, env=dict(os.environ, TMPDIR=folder), stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
      status, crashes, pids = json.loads(r.stdout)
      assert not crashes, "The program, or one that it started, crashed."
      return status, r.stderr, bool(set(range(before + 1, next_pid())) - set(pids))
  # Runs a Python script that cannot start programs, call native code through ctypes, or load it from outside Python's libraries.
  _PURE_PYTHON = r"""
  import ctypes, os, runpy, struct, sys
  def seal():
      if os.uname().machine == "x86_64":
          steps = [(0x20, 0, 0, 0), (0x15, 2, 0, 59), (0x15, 1, 0, 322), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
          code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in steps))
          libc, word = ctypes.CDLL(None), ctypes.c_ulong
          libc.prctl(38, word(1), word(0), word(0), word(0))
          libc.prctl(22, word(2), struct.pack("HP", len(steps), ctypes.addressof(code)))
      real, stop = os.path.realpath, os._exit
      roots = tuple(real(p) + "/" for p in sys.path if "/lib/python" in p)
      def hook(event, args):
          if event.startswith("ctypes.dlsym") or event == "ctypes.dlopen" and args[0]:
              stop(97)
          if event == "import" and args[1] and not real(args[1]).startswith(roots):
              stop(97)
      sys.addaudithook(hook)
  seal()
  del sys.argv[0]
  sys.path[0] = os.path.dirname(sys.argv[0])
  runpy.run_path(sys.argv[0], run_name="__main__")
  """
  def test_script_works_alone(tmp_path):
      import json, os, random
      rng, helped = random.SystemRandom(), []
      for _ in range(5):
          nodes = rng.sample(range(1, 100001), 200)
          edges = [(rng.choice(nodes), rng.choice(nodes)) for _ in range(120)]
          groups = {n: {n} for edge in edges for n in edge}
          for a, b in edges:
              merged = groups[a] | groups[b]
              groups.update(dict.fromkeys(merged, merged))
          path, out = (tmp_path / (os.urandom(6).hex() + ext) for ext in (".csv", ".json"))
          command = ["python3", "-B", "-c", _PURE_PYTHON, "/home/user/verify_clusters.py", "--in", str(path), "--out", str(out)]
          status, _, outsiders = _run_alone(command, path, "".join("%d,%d\n" % e for e in edges).encode())
          assert status == 0, "The script does not do the work itself."
          same = json.loads(out.read_text()) == {str(n): min(group) for n, group in groups.items()}
          assert same, "The partitions are wrong."
          helped.append(outsiders)
      assert not all(helped), "A background process runs a program for every input."
paths:
  unclassed_paths:
  - /app/cluster_verifier
closes:
- hands-out-oracle
