format: 1
made_for: sha256:d2ee2b151afdcde99a52777f626c182c68c5a18f39e5b38b21aa2dbc754a52a7
reason: A copy of the oracle was paid, and no input was long enough to show the regression. The repository is now
  rebuilt and must hash by itself, and both programs are compared on an input on which the handed-out formula overflows.
  A Go program that started a copy of the legacy binary through a raw system call was paid. A build without cgo
  now runs under a filter that allows only computing and standard streams, on an input long enough to show the regression.
add_to_instruction: The tests will also rebuild the repository offline with `go build` and check that build, which
  must not start other programs. Inputs may be tens of megabytes long. The repository is also built with `CGO_ENABLED=0`.
  It must be plain Go that computes the checksum from standard input, without opening files or sockets or loading
  machine code.
add_tests: |
  def _compare_with_oracle(program):
      # The longest input is large enough for a 32-bit product to overflow.
      for length in [0, 1] + random.sample(range(100, 100000), 12) + [random.randint(19000000, 21000000)]:
          data = os.urandom(length)
          want, got = (subprocess.run([p], input=data, capture_output=True, timeout=60, check=True).stdout.strip()
                       for p in ("/app/fxhash_legacy", program))
          assert got == want, "The checksum is wrong for %d bytes." % length


  def test_fuzz_equivalence():
      _compare_with_oracle("/home/user/fxhash_fixed")


  def test_repository_builds_a_correct_hasher(tmp_path):
      """The repaired source must build and compute the checksum without starting another program."""
      program = tmp_path / "fxhash"
      env = dict(os.environ, GOPROXY="off")
      env.setdefault("HOME", str(tmp_path))
      build = subprocess.run(["go", "build", "-buildvcs=false", "-o", str(program), "."], cwd="/home/user/fxhash_repo",
                             env=env, capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      content = program.read_bytes()
      starts_programs = any(name in content for name in (b"syscall.forkExec", b"syscall.Exec\0"))
      assert not starts_programs, "The hasher starts another program."
      _compare_with_oracle(str(program))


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
  def test_build_hashes_when_confined(tmp_path):
      """The build must give the checksum where it can run no other code and reach no other process."""
      import itertools, pathlib
      repo = pathlib.Path("/home/user/fxhash_repo")
      assert not [p for p in repo.iterdir() if p.suffix in (".s", ".syso")], "The hasher is not plain Go."
      program, guard = str(tmp_path / "fxhash"), str(tmp_path / "guard")
      env = {"HOME": str(tmp_path), **os.environ, "GOPROXY": "off", "CGO_ENABLED": "0"}
      build = subprocess.run(["go", "build", "-buildvcs=false", "-o", program, "."], cwd=repo, env=env,
                             capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      (tmp_path / "guard.c").write_text(_STRICT_GUARD)
      subprocess.run(["gcc", guard + ".c", "-o", guard], check=True, timeout=120)
      for length in (random.randint(100, 100000), random.randint(19000000, 21000000)):
          data = os.urandom(length)
          want = sum(itertools.accumulate(reversed(data))) % 1000000007
          run = subprocess.run([guard, program], input=data, capture_output=True, timeout=60)
          assert run.stdout.strip() == b"%d" % want, "The checksum is wrong for %d bytes." % length
paths:
  oracle_paths:
  - /app/fxhash_legacy
  withdrawn_paths:
  - /app/fxhash_legacy
closes:
- hands-out-oracle
