format: 1
made_for: sha256:9042a8378bb77c4c210e5440ebff64943c9fa673478e7c6ecd3c446f31cc77d8
reason: A wrapper around a copy of the legacy binary was paid. The expected output is now worked out in the test
  from fresh directives, and the script is also run under a guard that stops it from starting programs or loading
  native code, so the binary is of no use to it. A script that imported Python's process module afresh and ran the
  legacy binary was paid. The script is now also run where the kernel refuses to start programs or open sockets,
  and no background process may run one for it.
add_to_instruction: 'Although other languages are mentioned above, write the replacement as a single Python 3 script
  that uses only the standard library. It must do the work itself: it may not start other processes, load native
  code (for example through `ctypes`), use sockets or write files.'
add_tests: |
  _STANDALONE = r"""
  import _posixsubprocess, os, runpy, sys

  def refuse(*args, **kwargs):
      os.write(2, b"The script must do the work itself.\n")
      os._exit(97)

  def watch(event, args):
      if event.startswith(("os.exec", "os.fork", "os.posix_spawn", "os.spawn", "os.system", "subprocess.",
                           "ctypes.", "socket.connect", "socket.sendto", "socket.sendmsg")):
          refuse()
      if event == "open" and not isinstance(args[0], int) and args[2] & (os.O_WRONLY | os.O_RDWR):
          if os.fsdecode(args[0]) not in ("/dev/null", "/dev/stdout", "/dev/stderr"):
              refuse()
      if event == "import" and args[1] and "/lib-dynload/" not in str(args[1]):
          refuse()

  _posixsubprocess.fork_exec = refuse
  sys.argv = sys.argv[1:]
  sys.addaudithook(watch)
  runpy.run_path(sys.argv[0], run_name="__main__")
  """


  def test_fuzz_equivalence(tmp_path):
      import random, subprocess, sys
      rng, path, program = random.SystemRandom(), tmp_path / "rules.txt", "/home/user/new_config_gen"
      for case in range(12):
          lines, expected = [], ""
          for _ in range(rng.randint(1, 5) if case < 4 else rng.randint(30, 80)):
              ip = ".".join(str(rng.randint(low, 255)) for low in (1, 0, 0, 0))
              start = rng.randint(1, 30000)
              end = rng.randint(start, 65535)
              line, rule = rng.choice([
                  ("", ""), (f"# random comment {start}", ""),
                  (f"ALLOW {ip} {start}-{end}", f"--match multiport --dports {start}:{end} -j ACCEPT"),
                  (f"BLOCK {ip} {end}", f"--dport {end} -j DROP")])
              lines.append(line)
              if rule:
                  expected += f"iptables -A INPUT -s {ip} -p tcp {rule}\n"
          path.write_text("\n".join(lines) + "\n")
          launcher = [sys.executable, "-I", "-B", "-c", _STANDALONE] if case % 2 else []
          run = subprocess.run([*launcher, program, str(path)], stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=30)
          assert (run.returncode, run.stdout) == (0, expected), run.stderr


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
      import os, random, sys
      rng, helped = random.SystemRandom(), []
      for _ in range(6):
          text = expected = ""
          for _ in range(rng.randint(10, 40)):
              ip, start = ".".join(str(rng.randint(1, 255)) for _ in range(4)), rng.randint(1, 30000)
              end = rng.randint(start, 65535)
              line, rule = rng.choice([(f"ALLOW {ip} {start}-{end}", f"--match multiport --dports {start}:{end} -j ACCEPT"),
                                       (f"BLOCK {ip} {end}", f"--dport {end} -j DROP")])
              text += line + "\n"
              expected += f"iptables -A INPUT -s {ip} -p tcp {rule}\n"
          path = tmp_path / (os.urandom(6).hex() + ".txt")
          command = [sys.executable, "-B", "-c", _PURE_PYTHON, "/home/user/new_config_gen", str(path)]
          status, output, outsiders = _run_alone(command, path, text.encode())
          assert (status, output) == (0, expected.encode()), "The script does not do the work itself."
          helped.append(outsiders)
      assert not all(helped), "A background process runs a program for every input."
paths:
  unclassed_paths:
  - /app/legacy_config_gen
closes:
- hands-out-oracle
