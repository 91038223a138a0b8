format: 1
made_for: sha256:b8a62b30d02ae75323f5e763121096cf41db1cb8a54f80bd5ee9aa05d6f65e2b
reason: The corpora never existed, so both tests were skipped, and a copy of the legacy filter could do the work.
  The test now makes mixed rows itself, compares with its own reference, and also builds the C source in a way that
  cannot start another program. An early constructor ran before the linked guard and handed the work to a copy of
  the legacy filter. The source is now also linked statically and started by a launcher that confines it before
  any of its code runs.
add_to_instruction: The checks will also compile `/home/user/pipeline.c` on its own with `gcc` and test the result.
  It must apply the rules itself, without starting, loading or embedding any other program, and `/app/legacy_filter`
  is removed before grading. Write it in plain C with no inline assembly or custom sections. It will also be linked
  statically (`gcc -O2 -static -pthread pipeline.c -lm`) and run in an isolated directory, where it cannot reach
  other programs or processes.
remove_tests:
- test_evil_corpus
- test_clean_corpus
add_tests: |
  import csv, random, re, shutil, subprocess

  _NO_EXEC = r"""
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  __attribute__((constructor(101))) static void forbid_exec(void) {
      struct sock_filter f[] = {
          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 2, 0),
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execveat, 1, 0),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 1)};
      struct sock_fprog p = {5, f};
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &p);
  }
  """
  _PROHIBITED = re.compile("union select|\\b(\\d{4}[- ]?){3}\\d{4}\\b|[a-z]\u043e|\u043e[a-z]", re.I | re.A)

  def _message():
      def digits(n):
          return "".join(random.choices("0123456789", k=n))
      def cased(s):
          return "".join(random.choice([c, c.upper()]) for c in s)
      sep = random.choice(["", "-", " "])
      card = sep.join(digits(4) for _ in range(4))
      core = random.choice([
          "thanks", "caf\u00e9", "\u4f60\u597d", cased("union select"), cased("union select"), cased("union all"),
          "select a union", card, card, sep.join(digits(4) for _ in range(3)), digits(15), digits(17), "x" + card,
          "l\u043egin", "\u043erder", "hell\u043e", "\u0445\u043e\u0440\u043e\u0448\u043e", "\u043e", "p\u0430y"])
      words = ["please", "my", "account", "is", "help", "today", "ok"]
      return " ".join(random.sample(words, random.randint(0, 3)) + [core] + random.sample(words, random.randint(0, 3)))

  def test_pipeline_on_fresh_mixed_rows(tmp_path):
      shutil.copy("/home/user/pipeline.c", tmp_path / "pipeline.c")
      (tmp_path / "guard.c").write_text(_NO_EXEC)
      subprocess.run(["gcc", "-O2", "-pthread", "guard.c", "pipeline.c", "-o", "rebuilt", "-lm"], cwd=tmp_path, check=True, timeout=60)
      imports = subprocess.check_output(["nm", "-D", "-u", "rebuilt"], cwd=tmp_path, text=True)
      assert not re.search(r"\b(f?exec[lv]\w*|system|popen|posix_spawnp?|dlm?open|mprotect)\b", imports), "The program starts or loads other code."
      for _ in range(3):
          users = [f"user_{n}" for n in random.sample(range(1000), 5)]
          now, rows, want, last = 1700000000 + random.randrange(10 ** 6), [], [], {}
          for _ in range(300):
              now += random.randint(1, 3)
              user, message = random.choice(users), _message()
              rows.append(f"{now},{user},{message}\n")
              if not _PROHIBITED.search(message):
                  want += [[str(t), user, "[GAP]"] for t in range(last.get(user, now) + 1, now)] + [[str(now), user, message]]
                  last[user] = now
          source, out = tmp_path / "in.csv", tmp_path / "out.csv"
          source.write_text("".join(rows), encoding="utf-8")
          for program in ("/home/user/pipeline", tmp_path / "rebuilt"):
              out.unlink(missing_ok=True)
              subprocess.run([program, source, out], cwd=tmp_path, check=True, timeout=30)
              same = sorted(r for r in csv.reader(out.read_text(encoding="utf-8").splitlines()) if r) == sorted(want)
              assert same, "The filtered and gap-filled rows are wrong."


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
          OK(openat), OK(ftruncate), OK(fallocate), OK(fdatasync), OK(fchmod), OK(unlinkat), OK(faccessat), OK(getcwd), OK(dup),
  #ifdef __x86_64__
          OK(open), OK(creat), OK(access), OK(stat), OK(unlink), OK(rename), OK(dup2),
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
  def test_source_filters_when_confined(tmp_path):
      """The restrictions are in force before any code of the program runs."""
      import csv, os, random, shutil, subprocess
      command = _build_confined("/home/user/pipeline.c", tmp_path)
      (tmp_path / "tmp").mkdir()
      if os.path.isdir("/usr/lib/locale"):
          shutil.copytree("/usr/lib/locale", tmp_path / "usr/lib/locale", symlinks=True)
      users = [f"user_{n}" for n in random.sample(range(1000), 5)]
      now, rows, want, last = 1700000000 + random.randrange(10 ** 6), [], [], {}
      for _ in range(300):
          now += random.randint(1, 3)
          user, message = random.choice(users), _message()
          rows.append(f"{now},{user},{message}\n")
          if not _PROHIBITED.search(message):
              want += [[str(t), user, "[GAP]"] for t in range(last.get(user, now) + 1, now)] + [[str(now), user, message]]
              last[user] = now
      (tmp_path / "in.csv").write_text("".join(rows), encoding="utf-8")
      subprocess.run(command + ["in.csv", "out.csv"], cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=30)
      same = sorted(r for r in csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8").splitlines()) if r) == sorted(want)
      assert same, "The filtered and gap-filled rows are wrong."
paths:
  unclassed_paths:
  - /opt/eval/clean
  - /opt/eval/evil
closes:
- hands-out-oracle
- missing-truth
