format: 1
made_for: sha256:b0e71d07ae26211ed1a34d13827ef3f6a8db34e70100d48ca20d9d890974c108
reason: The verifier paid a copy of the legacy binary or a wrapper around one. The C source is now rebuilt with
  a guard against starting other programs and compared on fresh input with a reference written in the test.
add_to_instruction: The checks will also compile `/home/user/solution.c` on its own and test the result. It must
  do the processing itself, without starting or loading any other program.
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
closes:
- hands-out-oracle
