format: 1
made_for: sha256:87dda8f9345b09e73a54eb8b239af066b7030461341998baee3428258b38ef30
reason: The verifier paid a copy of the original program, which lies unencrypted in /tmp, without looking at the
  C++ source. The source is now rebuilt with a guard against starting other programs, must be too small to hold
  recorded replies, and is compared with a reference on fresh input, including long and non-ASCII strings. The copy
  in /tmp may still be read in place of opening the archive, but its algorithm has to be worked out all the same.
  Sources that loaded a copy of the original decoder, or held tables recorded from it, were paid without any analysis.
  The source is now run statically linked and confined, and may hold too little literal data for such tables.
add_to_instruction: The checks will also compile `/home/user/clean_decoder.cpp` on its own with `g++` and test the
  result, including on long and non-ASCII strings. The source must be under 20 KB and must do the transformation
  itself, without starting or loading any other program. Write it in plain C++ with no inline assembly or custom
  sections, and express the transformation as a formula, not as lookup tables. The numeric, character and string
  literals of your source may total at most 250 characters. It will also be linked with `-static` and run on arbitrary
  non-zero bytes, where it cannot open files or reach other processes.
add_tests: |
  import random, re, shutil, string, subprocess
  # This guard is linked into the rebuilt decoder and makes execve and execveat fail.
  _NO_EXEC = """
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  static void guard() {
      sock_filter f[] = {
          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 2, 0),
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execveat, 1, 0),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 1)};
      sock_fprog p = {5, f};
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &p);
  }
  __attribute__((used, section(".preinit_array"))) static void (*hook)() = guard;
  """
  def test_source_does_the_transformation(tmp_path):
      source, exe = tmp_path / "decoder.cpp", str(tmp_path / "decoder")
      shutil.copy("/home/user/clean_decoder.cpp", source)
      assert source.stat().st_size < 20 * 1024, "The source is too large."
      guard = tmp_path / "guard.cpp"
      guard.write_text(_NO_EXEC)
      for flags in ([], ["-std=c++20"]):
          built = subprocess.run(["g++", *flags, str(guard), str(source), "-o", exe], capture_output=True, text=True, timeout=120)
          if built.returncode == 0:
              break
      assert built.returncode == 0, built.stderr
      imports = subprocess.run(["nm", "-D", "-u", exe], capture_output=True, text=True, check=True).stdout
      assert not re.search(r"\s(system|popen|f?exec[lv]\w*|posix_spawnp?|dlm?open|syscall)\b", imports), \
          "The decoder starts or loads another program."
      rng = random.SystemRandom()
      alphabet = string.ascii_letters + string.digits + string.punctuation + " \u00e9\u00df\u4e16"
      for longest in [300] * 50 + [20000] * 5:
          text = "".join(rng.choices(alphabet, k=rng.randint(1, longest)))
          expected = bytes(((c ^ 0x5A) + i) % 256 for i, c in enumerate(text.encode())).hex()
          for program in (exe, "/home/user/clean_decoder"):
              r = subprocess.run([program, text.encode()], cwd=tmp_path, capture_output=True, text=True, timeout=10)
              assert r.returncode == 0 and r.stdout.strip() == expected, f"Wrong output for {text[:80]!r}"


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
      shutil.copy(source, folder / "program.cpp")
      own, keep = [], True
      for line in subprocess.check_output(["g++", "-std=gnu++20", "-E", "program.cpp"], cwd=folder, text=True, encoding="latin-1", timeout=60).split("\n"):
          marker = re.match(r'# \d+ "(.*)"', line)
          if marker:
              keep = not marker[1].startswith(("/usr/include/", "/usr/lib/gcc/"))
          elif keep:
              own.append(line)
      assert not re.search(r'\b(asm|__asm|__asm__)\b[\s\w]*\(|\b_*section_*\s*\(\s*"', "\n".join(own)), "The source is not plain C."
      literals = re.findall(r"R\"(?P<tag>\w*)\((.*?)\)(?P=tag)\"|\"((?:\\.|[^\"\\])*)\"|\x27((?:\\.|[^\x27\\])*)\x27|\b(\d[\w\x27]*)", "\n".join(own), re.S)
      assert sum(len(part) for parts in literals for part in parts) <= 250, "The source holds tables in place of the formula."
      (folder / "launcher.c").write_text(_LAUNCHER_C)
      subprocess.run(["gcc", "-w", "launcher.c", "-o", "launcher"], cwd=folder, check=True, timeout=120)
      for flags in ([], ["-std=c++20"]):
          built = subprocess.run(["g++", *flags, "-static", "-pthread", "program.cpp", "-o", "program"], cwd=folder,
                                 capture_output=True, text=True, timeout=180)
          if built.returncode == 0:
              break
      assert built.returncode == 0, built.stderr
      return [str(folder / "launcher"), "./program"]

  def test_source_transforms_when_confined(tmp_path):
      """A static build without tables must give the answers where it can open no file, load no code and reach no other process."""
      import random, subprocess
      command, rng = _build_confined("/home/user/clean_decoder.cpp", tmp_path), random.SystemRandom()
      for longest in [300] * 20 + [20000] * 2:
          data = bytes(rng.choices(range(1, 256), k=rng.randint(1, longest)))
          expected = bytes(((c ^ 0x5A) + i) % 256 for i, c in enumerate(data)).hex().encode()
          r = subprocess.run(command + [data], cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
          assert (r.returncode, r.stdout.strip()) == (0, expected), "The confined build gives a wrong output."
paths:
  oracle_paths:
  - /app/.hidden/payload_decoder_oracle
  - /tmp/payload_decoder
closes:
- leaks-answer
- hands-out-oracle
