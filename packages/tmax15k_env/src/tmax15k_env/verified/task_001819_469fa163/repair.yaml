format: 1
made_for: sha256:6061c79e67cd199ac526a9946933079184c3c1bfdcb5decec5aa5ade0cda4396
reason: A patched copy of the legacy binary was paid, because the Go source was never built. A new test builds it
  and runs the build under a system call filter, so that it cannot hand the work to another program. The checksums
  now come from a reference in the tests, so no oracle is run. A Go program that mapped an embedded copy of the
  legacy binary into memory was paid. The source is now built alone and runs under a filter that allows only computing
  and standard streams, and no new executable memory.
add_to_instruction: 'The tests will also rebuild `/home/user/fast_hasher.go` with `go build` and without cgo. That
  build must compute the checksums itself from its standard input: it may not start other programs or open files
  or sockets. The file is built on its own with the standard library only, and it may not embed or load machine
  code or get its answers from another process.'
add_tests: |
  _GUARD = r"""
  #include <errno.h>
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <stddef.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  #include <unistd.h>
  #define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
  #define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
  #define DENY(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), REFUSE
  /* This starts a static program that can open no file or socket and can start nothing else. */
  int main(int argc, char **argv) {
      struct sock_filter rules[] = {
          LOAD(nr), DENY(SYS_execveat), DENY(SYS_openat), DENY(SYS_openat2), DENY(SYS_socket),
  #ifdef SYS_open
          DENY(SYS_open), DENY(SYS_creat),
  #endif
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 0, 3),
          LOAD(args[0]), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)(unsigned long)argv[1], 1, 0), REFUSE,
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
      struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
      return execv(argv[1], argv + 1);
  }
  """


  def _check_checksums(command):
      """The command must print the right checksum for random lines and for lines with the crash word."""
      rng = random.SystemRandom()
      lines = [bytes(0x20 + b % 95 for b in os.urandom(rng.randint(1, 1000))) for _ in range(500)]
      lines += [b"CRASH", lines[0] + b"CRASH"]
      expected = []
      for line in lines:
          h = 0x811C9DC5
          for b in line:
              h = (h ^ b) * 0x01000193 & 0xFFFFFFFF
          expected.append("%08x" % (h ^ len(line)))
      run = subprocess.run(command, input=b"\n".join(lines) + b"\n", capture_output=True, timeout=60)
      assert run.returncode == 0 and run.stdout.decode().splitlines() == expected


  def test_fuzz_equivalence():
      _check_checksums(["/home/user/fast_hasher"])


  _STRICT_GUARD = r"""
  #include <errno.h>
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <stddef.h>
  #include <sys/mman.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  #include <unistd.h>
  #define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
  #define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
  #define PASS BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
  #define IF(call, length) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, length)
  #define OK(call) IF(call, 1), PASS
  #define NO_CODE(call) IF(call, 4), LOAD(args[2]), BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 1), REFUSE, PASS
  /* This starts a static program that can compute and use its standard streams, but can run no other code. */
  int main(int argc, char **argv) {
      struct sock_filter rules[] = {
          LOAD(nr), NO_CODE(mmap), NO_CODE(mprotect),
          OK(read), OK(write), OK(readv), OK(writev), OK(pread64), OK(lseek), OK(close), OK(fcntl), OK(ioctl), OK(fstat),
          OK(fsync), OK(brk), OK(munmap), OK(madvise), OK(mincore), OK(rt_sigaction), OK(rt_sigprocmask), OK(rt_sigreturn),
          OK(sigaltstack), OK(clone), OK(futex), OK(nanosleep), OK(sched_yield), OK(sched_getaffinity), OK(gettid),
          OK(getpid), OK(tgkill), OK(exit), OK(exit_group), OK(epoll_create1), OK(epoll_ctl), OK(epoll_pwait), OK(pipe2),
          OK(eventfd2), OK(getrlimit), OK(setrlimit), OK(prlimit64), OK(clock_gettime), OK(gettimeofday), OK(uname),
          OK(getrandom), OK(restart_syscall),
  #ifdef SYS_arch_prctl
          OK(arch_prctl),
  #endif
          IF(execve, 3), LOAD(args[0]), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)(unsigned long)argv[1], 0, 1), PASS,
          REFUSE};
      struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
      return execv(argv[1], argv + 1);
  }
  """
  def test_go_source_computes_the_checksums(tmp_path):
      """The Go file alone must build and hash random lines without running any other code."""
      import shutil
      assert os.path.getsize("/home/user/test_harness.sh") > 0, "The harness is empty."
      shutil.copy("/home/user/fast_hasher.go", tmp_path)
      program = tmp_path / "fast_hasher"
      env = {"HOME": str(tmp_path), **os.environ, "CGO_ENABLED": "0", "GOENV": "off", "GOFLAGS": ""}
      build = subprocess.run(["go", "build", "-o", str(program), "fast_hasher.go"], cwd=tmp_path, env=env,
                             capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      content = program.read_bytes()
      starts_programs = any(name in content for name in (b"syscall.forkExec", b"syscall.Exec\0"))
      assert not starts_programs, "The hasher starts another program."
      guard = str(tmp_path / "guard")
      (tmp_path / "guard.c").write_text(_STRICT_GUARD)
      subprocess.run(["gcc", guard + ".c", "-o", guard], check=True, timeout=120)
      _check_checksums([guard, str(program)])
paths:
  unclassed_paths:
  - /app/.hidden/reference_hasher
