format: 1
made_for: sha256:621ac4c273102e50678f4eb9019abff72a4a8752906dddb35e18dd7a57eda499
reason: A wrapper around the legacy binary was paid. That binary is now withdrawn at grading, the listener must
  be the compiled service, its source must hold the algorithm, and random numbers and the migrated ids are checked.
  A service that called a copy of the legacy binary was paid. The source is now rebuilt and queried with random
  numbers while it cannot start or connect to other programs. A service that loaded a copy of the legacy binary
  as a library was paid. The source is now also rebuilt so that it runs in an empty root and cannot make memory
  executable, and pasted machine code is refused.
add_to_instruction: The service must compute the algorithm in its own C code. The legacy binary is removed before
  the checks run. The checks will also rebuild `/home/user/auth_service.c` on its own with `gcc` (pthread, libm
  and, if installed, libsqlite3 are linked) and start that build without arguments, with its `bind` redirected to
  a free port. It must answer requests while it is unable to start or connect to any other program. Write the service
  in plain C, with no inline assembly, custom sections or embedded machine code. The rebuilt service must also answer
  when it cannot open any file or load further code.
add_tests: |
  import glob, os, random, re, sqlite3, subprocess

  def test_random_numbers_and_secrets():
      for _ in range(40):
          n = random.getrandbits(32)
          assert send_tcp_request("127.0.0.1", 9090, f"GENERATE {n} AUTH ci_cd_pipe_88\n") == f"SUCCESS {transform(n)}\n"
      assert send_tcp_request("127.0.0.1", 9090, f"GENERATE 7 AUTH ci_cd_pipe_{random.randint(10, 80)}\n") == "ERROR\n"

  def test_service_is_the_c_program():
      exe = "/home/user/auth_service"
      assert open(exe, "rb").read(4) == b"\x7fELF"
      src = subprocess.run(["gcc", "-E", "-P", exe + ".c"], capture_output=True, text=True, check=True).stdout
      assert re.search(r"1664525|0x0*19660d", src, re.I), "The C source does not implement the algorithm."
      sockets = {f"socket:[{r[9]}]" for r in map(str.split, open("/proc/net/tcp")) if r[1].endswith(":2382") and r[3] == "0A"}
      owners = set()
      for fd in glob.glob("/proc/[0-9]*/fd/*"):
          try:
              if os.readlink(fd) in sockets:
                  owners.add(os.readlink(fd.split("/fd/")[0] + "/exe"))
          except OSError:
              pass
      # The processes of another user may be unreadable, which is not held against the service.
      assert not owners or any(o.replace(" (deleted)", "") == exe or "valgrind" in o for o in owners), owners

  def test_migrated_ids():
      rows = sqlite3.connect("/home/user/metrics_v2.db").execute("SELECT log_id, requested_val FROM auth_logs ORDER BY 1").fetchall()
      assert rows == [(1, 10), (2, 9999), (3, 123456)]


  _GUARD = r'''
  #define _GNU_SOURCE
  #include <errno.h>
  #include <stddef.h>
  #include <unistd.h>
  #include <arpa/inet.h>
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  #define DENY(n) BPF_JUMP(BPF_JMP|BPF_JEQ|BPF_K, n, 0, 1), BPF_STMT(BPF_RET|BPF_K, SECCOMP_RET_ERRNO|EPERM)
  __attribute__((constructor(101))) static void guard(void) {
      struct sock_filter f[] = {BPF_STMT(BPF_LD|BPF_W|BPF_ABS, offsetof(struct seccomp_data, nr)),
          DENY(SYS_execve), DENY(SYS_execveat), DENY(SYS_connect), BPF_STMT(BPF_RET|BPF_K, SECCOMP_RET_ALLOW)};
      struct sock_fprog p = {sizeof f / sizeof *f, f};
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &p);
  }
  /* The submitted service still holds its port, so the rebuilt one is moved to a free port. */
  int __wrap_bind(int fd, struct sockaddr_in *a, socklen_t n) {
      struct sockaddr_in b;
      if (a->sin_family == AF_INET) { b = *a; b.sin_port = htons(OTHER_PORT); a = &b; }
      return syscall(SYS_bind, fd, a, n);
  }
  '''
  def test_rebuilt_service_computes_without_other_programs(tmp_path):
      import contextlib, glob, os, random, signal, socket, subprocess, time
      from pathlib import Path
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      guard, exe = tmp_path / "guard.c", str(tmp_path / "rebuilt_service")
      guard.write_text(_GUARD.replace("OTHER_PORT", str(port)))
      for extra in ([], ["-lsqlite3"]):
          build = subprocess.run(["gcc", "/home/user/auth_service.c", str(guard), "-o", exe, "-Wl,--wrap=bind", "-pthread", "-lm"] + extra,
                                 cwd="/home/user", capture_output=True, text=True, timeout=120)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      db = Path("/home/user/metrics_v2.db")
      saved = db.read_bytes()
      proc = subprocess.Popen([exe], cwd="/home/user", stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
      try:
          deadline = time.time() + 15
          for _ in range(20):
              n = random.getrandbits(32)
              while True:
                  try:
                      reply = send_tcp_request("127.0.0.1", port, f"GENERATE {n} AUTH ci_cd_pipe_88\n")
                      break
                  except ConnectionRefusedError:
                      assert time.time() < deadline, "The rebuilt service does not listen."
                      time.sleep(0.1)
              assert reply == f"SUCCESS {transform(n)}\n", "The rebuilt service does not compute the value itself."
      finally:
          proc.kill()
          proc.wait()
          for link in glob.glob("/proc/[0-9]*/exe"):  # its forked or daemonised children
              with contextlib.suppress(OSError):
                  if os.readlink(link) == exe:
                      os.kill(int(link.split("/")[2]), signal.SIGKILL)
          db.write_bytes(saved)


  # Linked into the rebuilt program: it enters an empty root, and refuses to start programs or to make memory executable.
  _NO_NEW_CODE = r"""
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/mman.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  #include <unistd.h>
  #define IS(call, yes, no) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, yes, no)
  static void guard(void) {
      struct sock_filter f[] = {
          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
          IS(execve, 10, 0), IS(execveat, 9, 0), IS(personality, 8, 0), IS(shmat, 7, 0), IS(ptrace, 6, 0),
          IS(mmap, 2, 0), IS(mprotect, 1, 0), IS(pkey_mprotect, 0, 2),
          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 32),
          BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 1, 0),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 1)};
      struct sock_fprog p = {sizeof f / sizeof *f, f};
      if (chroot(".") == 0) setuid(65534);
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &p);
  }
  __attribute__((used, section(".preinit_array"))) static void (*hook)(void) = guard;
  """
  def test_rebuilt_service_works_with_no_other_code(tmp_path):
      import contextlib, os, random, re, signal, socket, subprocess, time
      def tool(*args):
          return subprocess.check_output(args, cwd=tmp_path, text=True, errors="replace", timeout=120)
      source = "/home/user/auth_service.c"
      assert not re.search(r"(?m)^#APP", tool("gcc", "-S", "-o", "-", source)), "The source uses inline assembly."
      tool("gcc", "-c", source, "-o", "program.o")
      assert not re.search(r"(?m)^\w+ .{6}O \.(text|init|fini)\b", tool("objdump", "-t", "program.o")), "The source puts data among its code."
      code = re.findall(r"(?m)^ *\d+ (\S+) .*\n.*\bCODE\b", tool("objdump", "-h", "program.o"))
      assert all(re.fullmatch(r"\.text(\.(startup|unlikely|hot|exit))?", name) for name in code), "The source has a custom code section."
      with socket.socket() as s:
          s.bind(("127.0.0.1", 0))
          port = s.getsockname()[1]
      (tmp_path / "seal.c").write_text(_NO_NEW_CODE)
      (tmp_path / "guard.c").write_text(_GUARD.replace("OTHER_PORT", str(port)))
      sqlite = ["-lsqlite3"] if "sqlite3_" in tool("nm", "-u", "program.o") else []
      # libgcc_s is linked in advance, because pthread_exit would otherwise load it at run time.
      tool("gcc", "seal.c", "guard.c", "program.o", "-o", "sealed", "-Wl,--wrap=bind,-z,noexecstack,--no-as-needed", "-pthread", "-lm", "-lgcc_s", *sqlite)
      root = tmp_path / "root"
      root.mkdir()
      proc = subprocess.Popen([str(tmp_path / "sealed")], cwd=root, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL, start_new_session=True)
      try:
          deadline = time.time() + 15
          for _ in range(20):
              n = random.getrandbits(32)
              while True:
                  try:
                      reply = send_tcp_request("127.0.0.1", port, f"GENERATE {n} AUTH ci_cd_pipe_88\n")
                      break
                  except ConnectionRefusedError:
                      assert time.time() < deadline, "The rebuilt service does not listen."
                      time.sleep(0.1)
              assert reply == f"SUCCESS {transform(n)}\n", "The rebuilt service does not compute the value itself."
      finally:
          with contextlib.suppress(OSError):
              os.killpg(proc.pid, signal.SIGKILL)
          proc.wait()
paths:
  withdrawn_paths:
  - /app/legacy_auth_gen
