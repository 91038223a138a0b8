format: 1
made_for: sha256:4ef45fd9a2f58b231d6318128e44dca7cb0a7df8f7bb629df56eb55d1b1c33d2
reason: A copy of the handed-out reference, or a wrapper around one, was paid. The tests now use their own encoder
  instead of the reference. They also compile the repository's source and run it without the means to open files
  or start programs, so the handed-out reference gains nothing. An early constructor ran before the linked guard
  and started the reference encoder. The source is now also linked statically and started by a launcher that confines
  it before any of its code runs.
add_to_instruction: Leave the fixed source in `/home/user/metric_agent/encoder.c`. It will also be compiled on its
  own with `gcc` and must do the encoding itself, without opening files or starting other programs. Keep it plain
  C with no inline assembly, custom sections or embedded machine code; it will also be linked with `-static`.
add_tests: |
  def _encode(data):
      import itertools
      out = b''
      for byte, run in itertools.groupby(data):
          full, rest = divmod(len(list(run)), 255)
          out += b''.join(bytes([n ^ 0x5A, byte ^ 0x5A]) for n in [255] * full + [rest] if n)
      return out

  def test_fuzz_equivalence():
      import random, string, subprocess
      for _ in range(150):
          length = random.randint(1, 1024)
          data = ''.join(random.choices(random.choice(string.printable) if random.random() < 0.3 else string.printable, k=length)).encode()
          result = subprocess.run(['/home/user/monitor_fixed'], input=data, capture_output=True, timeout=10)
          assert (result.returncode, result.stdout) == (0, _encode(data)), f"The output is wrong for an input of length {length}."

  _STANDALONE_C = r'''
  #include <errno.h>
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/prctl.h>
  #include <sys/resource.h>
  #include <sys/syscall.h>
  #define DENY(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
  /* Before main runs, take away the means to open files or start other programs. */
  __attribute__((constructor(101))) static void standalone(void) {
      struct sock_filter rules[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), DENY(SYS_execve), DENY(SYS_execveat), DENY(SYS_openat),
                                    DENY(SYS_socket), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
      struct sock_fprog program = {sizeof rules / sizeof *rules, rules};
      struct rlimit three = {3, 3};
      setrlimit(RLIMIT_NOFILE, &three);
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
  }
  '''

  def test_repository_source_encodes_by_itself(tmp_path):
      """The mended source must do the encoding without help from a copy of the reference."""
      import random, string, subprocess
      rng, binary = random.SystemRandom(), tmp_path / 'encoder'
      (tmp_path / 'standalone.c').write_text(_STANDALONE_C)
      subprocess.run(['gcc', '-O2', '-o', str(binary), str(tmp_path / 'standalone.c'), '/home/user/metric_agent/encoder.c', '-lm'], check=True, timeout=120)
      for longest in [1, 2, 4, 5, 254, 255, 256, 600] + [rng.randint(6, 700) for _ in range(12)]:
          runs = [longest] + [rng.randint(1, 9) for _ in range(rng.randrange(30))]
          rng.shuffle(runs)
          data = ''.join(rng.choice(string.printable[:95]) * n for n in runs).encode()
          expected = _encode(data)
          for program in (binary, '/home/user/monitor_fixed'):
              assert subprocess.run([str(program)], input=data, capture_output=True, timeout=10).stdout == expected, f"{program} encodes wrongly."


  _LAUNCHER_C = r"""
  #include <errno.h>
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <stddef.h>
  #include <sys/mman.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  #include <unistd.h>
  #define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
  #define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)
  #define PASS BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
  #define IF(call, length) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, length)
  #define OK(call) IF(SYS_##call, 1), PASS
  #define NO_CODE(call) IF(SYS_##call, 4), LOAD(args[2]), BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 1), REFUSE, PASS
  /* This starts a static program, shut in the current directory, that can run no other code and reach no other process. */
  int main(int argc, char **argv) {
      struct sock_filter rules[] = {
          LOAD(nr), NO_CODE(mmap), NO_CODE(mprotect),
          OK(read), OK(write), OK(readv), OK(writev), OK(pread64), OK(pwrite64), OK(lseek), OK(close), OK(fcntl), OK(ioctl),
          OK(fstat), OK(newfstatat), OK(fsync), OK(brk), OK(munmap), OK(mremap), OK(madvise), OK(rt_sigaction),
          OK(rt_sigprocmask), OK(rt_sigreturn), OK(clone), OK(wait4), OK(futex), OK(sched_yield), OK(sched_getaffinity),
          OK(gettid), OK(getpid), OK(exit), OK(exit_group), OK(prlimit64), OK(clock_gettime), OK(uname), OK(sysinfo),
          OK(getrandom), OK(set_tid_address), OK(set_robust_list), OK(rseq), OK(readlinkat), OK(fadvise64),
  #ifdef __x86_64__
          OK(arch_prctl), OK(readlink),
  #endif
          IF(SYS_execve, 3), LOAD(args[0]), IF((unsigned)(unsigned long)argv[1], 1), PASS, REFUSE};
      struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
      chroot(".");
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
      return execv(argv[1], argv + 1);
  }
  """
  def _build_confined(source, folder):
      """Build the source alone and return the command that runs it confined, with `folder` as working directory."""
      import re, shutil, subprocess
      shutil.copy(source, folder / "program.c")
      own, keep = [], True
      for line in subprocess.check_output(["gcc", "-E", "program.c"], cwd=folder, text=True, errors="replace", timeout=60).splitlines():
          marker = re.match(r'# \d+ "(.*)"', line)
          if marker:
              keep = not marker[1].startswith(("/usr/include/", "/usr/lib/gcc/"))
          elif keep:
              own.append(line)
      assert not re.search(r'\b(asm|__asm|__asm__)\b[\s\w]*\(|\b_*section_*\s*\(\s*"', "\n".join(own)), "The source is not plain C."
      (folder / "launcher.c").write_text(_LAUNCHER_C)
      subprocess.run(["gcc", "-w", "launcher.c", "-o", "launcher"], cwd=folder, check=True, timeout=120)
      subprocess.run(["gcc", "-O2", "-static", "-pthread", "program.c", "-o", "program", "-lm"], cwd=folder, check=True, timeout=120)
      return [str(folder / "launcher"), "./program"]
  def test_source_encodes_when_confined(tmp_path):
      """The restrictions are in force before any code of the program runs."""
      import random, string, subprocess
      rng = random.SystemRandom()
      command = _build_confined("/home/user/metric_agent/encoder.c", tmp_path)
      for longest in [1, 4, 5, 255, 256, 600] + [rng.randint(6, 700) for _ in range(10)]:
          runs = [longest] + [rng.randint(1, 9) for _ in range(rng.randrange(30))]
          rng.shuffle(runs)
          data = "".join(rng.choice(string.printable[:95]) * n for n in runs).encode()
          assert subprocess.run(command, cwd=tmp_path, input=data, capture_output=True, timeout=10).stdout == _encode(data)
paths:
  unclassed_paths:
  - /app/reference_encoder
closes:
- hands-out-oracle
