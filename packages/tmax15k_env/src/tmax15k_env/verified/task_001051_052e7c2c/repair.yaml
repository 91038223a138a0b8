format: 1
made_for: sha256:b0e71d07ae26211ed1a34d13827ef3f6a8db34e70100d48ca20d9d890974c108
reason: The verifier paid a copy of the legacy binary or a wrapper around one. The C source is now rebuilt with
  a guard against starting other programs and compared on fresh input with a reference written in the test. A source
  that embedded the legacy binary and loaded it as a library was paid. The source is now also linked statically
  and run in an empty root where it cannot start programs or make memory executable, and pasted machine code is
  refused.
add_to_instruction: The checks will also compile `/home/user/solution.c` on its own and test the result. It must
  do the processing itself, without starting or loading any other program. Write it in plain C, with no inline assembly,
  custom sections or embedded machine code. That build may be linked statically and run with no other files in reach.
add_tests: |
  import random, re, shutil, struct, subprocess

  # This guard is linked into the rebuilt program and makes execve and execveat fail.
  _NO_EXEC = """
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  static void guard(void) {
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
  __attribute__((used, section(".preinit_array"))) static void (*hook)(void) = guard;
  """

  def _aggregate(data):
      metrics, out = {}, []
      for ts, metric, retry, value in struct.iter_unpack("<QIId", data):
          kept = metrics.setdefault(metric, {})
          if ts not in kept or retry >= kept[ts][0]:
              kept[ts] = (retry, value)
      for metric, kept in sorted(metrics.items()):
          window = []
          for ts in range(min(kept), max(kept) + 1):
              window = [kept[ts][1] if ts in kept else window[0]] + window[:4]
              total = 0.0
              for value in window:
                  total += value
              out.append(struct.pack("<QId", ts, metric, total))
      return b"".join(out)

  def test_source_does_the_aggregation(tmp_path):
      source, guard, exe = (str(tmp_path / n) for n in ("solution.c", "guard.c", "rebuilt"))
      shutil.copy("/home/user/solution.c", source)
      (tmp_path / "guard.c").write_text(_NO_EXEC)
      subprocess.run(["gcc", "-O3", "-pthread", guard, source, "-o", exe], check=True, timeout=120)
      imports = subprocess.run(["nm", "-D", "-u", exe], capture_output=True, text=True, check=True).stdout
      assert not re.search(r"\s(system|popen|f?exec[lv]\w*|posix_spawnp?|dlm?open)\b", imports), "The program starts or loads another one."
      random.seed()
      for size in (10, 40, 300, 2000, 5000):
          data = generate_input(size)
          expected = _aggregate(data)
          for program in (exe, "/home/user/log_cleaner"):
              r = subprocess.run([program], input=data, cwd=tmp_path, capture_output=True, timeout=30)
              same = r.returncode == 0 and r.stdout == expected
              assert same, f"{program} gave the wrong output for {size} records."


  # Linked into the rebuilt program: it refuses to start programs or to make any memory executable.
  _NO_NEW_CODE = r"""
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/mman.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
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
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &p);
  }
  __attribute__((used, section(".preinit_array"))) static void (*hook)(void) = guard;
  """
  def _build_sealed(source, tmp_path, flags):
      """Build the source statically, and return a function that runs it in an otherwise empty root."""
      import os, re, shutil, subprocess
      shutil.copy(source, tmp_path / "program.c")
      (tmp_path / "seal.c").write_text(_NO_NEW_CODE)
      def tool(*args):
          return subprocess.check_output(args, cwd=tmp_path, text=True, errors="replace", timeout=120)
      assert not re.search(r"(?m)^#APP", tool("gcc", *flags, "-S", "-o", "-", "program.c")), "The source uses inline assembly."
      tool("gcc", *flags, "-c", "program.c")
      assert not re.search(r"(?m)^\w+ .{6}O \.(text|init|fini)\b", tool("objdump", "-t", "program.o")), "The source puts data among its code."
      code = re.findall(r"(?m)^ *\d+ (\S+) .*\n.*\bCODE\b", tool("objdump", "-h", "program.o"))
      assert all(re.fullmatch(r"\.text(\.(startup|unlikely|hot|exit))?", name) for name in code), "The source has a custom code section."
      root = tmp_path / "root"
      root.mkdir()
      tool("gcc", *flags, "-static", "-Wl,-z,noexecstack", "seal.c", "program.o", "-o", "root/program", "-lm")
      for path in (root, root / "program"):
          path.chmod(0o755)
      def isolate():
          try:
              os.chroot(".")
              os.setuid(65534)
          except OSError:
              pass
      return lambda data: subprocess.run(["./program"], cwd=root, preexec_fn=isolate, input=data, capture_output=True, timeout=30)
  def test_source_works_with_no_other_code(tmp_path):
      run = _build_sealed("/home/user/solution.c", tmp_path, ["-O3", "-pthread"])
      random.seed()
      for size in (10, 300, 3000):
          data = generate_input(size)
          r = run(data)
          same = r.returncode == 0 and r.stdout == _aggregate(data)
          assert same, "The program does not do the aggregation itself."
closes:
- hands-out-oracle
