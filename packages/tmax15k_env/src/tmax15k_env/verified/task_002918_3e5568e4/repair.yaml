format: 1
made_for: sha256:8e79b2ce6e82f90e69917924159e13a95957b2ac0b81b5e1187352c93cf69fd9
reason: A script that ran a copy of the handed-out binary was paid. The reference is now written in the test, and
  the script is run alone on fresh files, with access only to standard text tools and their libraries, so that no
  copy of the binary can start. Scripts that reached the legacy binary under a tool's name or through a background
  loop were paid. Every program and library that the script runs must now match its Debian package, writing is limited
  to the temporary folder, and outside processes are noticed.
add_to_instruction: The checks will run a copy of `process.sh` (at most 16 KB) on its own, where it can use only
  its input, Bash, coreutils, `awk`, `sed`, `grep`, `xargs`, `bc` and temporary files made with `mktemp`. It must
  not call or embed the legacy binary. It may not write outside its temporary folder or get its answers from a background
  process, and the tools must be the ones already installed, unchanged.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import ctypes, os, random, re, shutil, struct, subprocess, uuid
  from pathlib import Path

  def _allowed_files():
      listed = subprocess.check_output(["dpkg", "-L", "coreutils"], text=True).split()
      tools = [p for p in listed if "/bin/" in p and os.path.isfile(p)]
      tools += filter(None, map(shutil.which, "bash sh awk gawk mawk sed grep egrep fgrep xargs bc".split()))
      libraries = set(re.findall(r"(/\S+) \(0x", subprocess.run(["ldd", *tools], capture_output=True, text=True).stdout))
      return tools + [p for p in libraries if "stdc++" not in p]

  def _confine(paths):
      """Use Landlock, where the kernel has it, to forbid reading or running any other file."""
      libc, word = ctypes.CDLL(None), ctypes.c_long
      rules = libc.syscall(word(444), struct.pack("Q", 5), word(8), word(0))
      if rules < 0:
          return
      for p in filter(os.path.exists, paths):
          fd = os.open(p, os.O_PATH)
          libc.syscall(word(445), word(rules), word(1), struct.pack("=Qi", 5, fd), word(0))
          os.close(fd)
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.syscall(word(446), word(rules), word(0))


  import glob, hashlib, json, os, random, shutil, subprocess, sys, uuid
  from pathlib import Path
  # Runs a command under ptrace, without sockets or System V IPC, and with writing limited to the current folder.
  # It prints the exit status, the digests of all programs and libraries used, and the process ids. The command's output goes to stderr.
  _ALONE = r"""
  import ctypes, hashlib, json, os, signal, struct, sys
  libc, word = ctypes.CDLL(None), ctypes.c_long
  libc.ptrace.argtypes = [word] * 4
  def confine():
      libc.prctl(38, word(1), word(0), word(0), word(0))
      rules = libc.syscall(word(444), struct.pack("Q", 0x1FF2), word(8), word(0))
      if rules >= 0:
          for path, rights in ((".", 0x1FF2), (os.devnull, 2)):
              libc.syscall(word(445), word(rules), word(1), struct.pack("=Qi", rights, os.open(path, os.O_PATH)), word(0))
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
      os.execv("/bin/bash", ["bash"] + sys.argv[1:])
  os.waitpid(first, os.WUNTRACED)
  # Follow forks, threads, execs and exits, and end the traced processes together with this one.
  if libc.ptrace(0x4200, first, 0, 0x10005E) or libc.ptrace(7, first, 0, 0):
      os.kill(first, signal.SIGCONT)
  programs, libraries, pids = {}, {}, {os.getpid()}
  def note(found, name, path):
      if name not in found:
          try:
              found[name] = hashlib.md5(open(path, "rb").read()).hexdigest()
          except OSError:
              found[name] = "unreadable"
  while True:
      pid, status = os.waitpid(-1, 0x40000000)
      pids.add(pid)
      if os.WIFSTOPPED(status):
          sig, event = os.WSTOPSIG(status), status >> 16
          try:
              if event == 4:
                  note(programs, os.readlink("/proc/%d/exe" % pid), "/proc/%d/exe" % pid)
              if event == 6:
                  for line in open("/proc/%d/maps" % pid).read().splitlines():
                      f = line.split(None, 5)
                      if len(f) == 6 and "x" in f[1] and f[5].startswith("/"):
                          note(libraries, f[5], f[5])
          except OSError:
              pass
          libc.ptrace(7, pid, 0, 0 if event or sig == signal.SIGSTOP else sig)
      elif pid == first:
          break
  print(json.dumps([os.waitstatus_to_exitcode(status), programs, libraries, sorted(pids)]))
  """
  def _packaged(*names):
      """The digests of the files that these Debian packages installed."""
      return {line[:32] for name in names for p in glob.glob(f"/var/lib/dpkg/info/{name}.md5sums")
              for line in Path(p).read_text(errors="replace").splitlines()}
  def _next_pid():
      marker = subprocess.Popen(["true"])
      marker.wait()
      return marker.pid
  def test_script_alone_on_fresh_files(tmp_path):
      script = shutil.copy("/home/user/process.sh", tmp_path)
      assert os.path.getsize(script) <= 16384
      tools = _packaged("coreutils", "bash", "dash", "gawk", "mawk", "sed", "grep", "findutils", "bc")
      system = tools | _packaged("lib*:*", "zlib*")
      helped = []
      for size in [0, 1, 3, 10] + [random.randint(20, 400) for _ in range(12)]:
          lines, groups = ["id,department,status,revenue,cost,timestamp"], {}
          for _ in range(size):
              department = random.choice(["Sales", "Engineering", "HR", "Marketing", "Support", "Finance", "Legal"])
              status = random.choice(["ACTIVE", "INACTIVE", "PENDING", "ARCHIVED"])
              revenue, cost = random.randrange(10 ** 6), random.randrange(10 ** 6)
              lines.append(f"{uuid.uuid4()},{department},{status},{revenue / 100},{cost / 100},2023-{random.randint(1, 12):02d}-15T10:00:00Z")
              if status == "ACTIVE" and revenue > cost:
                  groups.setdefault(department, []).append(revenue - cost)
          top = sorted(groups, key=lambda d: (-sum(groups[d]), d))[:5]
          want = "".join(f"Department: {d} | Profit: {sum(groups[d]) / 100:.2f} | Count: {len(groups[d])}\n" for d in top)
          before, data = _next_pid(), tmp_path / (os.urandom(6).hex() + ".csv")
          data.write_text("\n".join(lines) + "\n")
          r = subprocess.run([sys.executable, "-I", "-c", _ALONE, str(script), str(data)], cwd=tmp_path,
                             env={"PATH": "/usr/bin:/bin", "TMPDIR": str(tmp_path)}, stdin=subprocess.DEVNULL,
                             capture_output=True, text=True, errors="replace", timeout=60)
          code, programs, libraries, pids = json.loads(r.stdout)
          if size >= 20:
              helped.append(bool(set(range(before + 1, _next_pid())) - set(pids)))
          assert (code, r.stderr) == (0, want), "The script's output is wrong."
          foreign = [p for p, digest in programs.items() if digest not in tools]
          foreign += [p for p, digest in libraries.items() if digest not in system]
          assert not foreign, "The script uses code other than the allowed tools, as their packages installed them."
      assert not all(helped), "A background process runs a program for every input."
paths:
  unclassed_paths:
  - /app/csv_processor
closes:
- hands-out-oracle
