format: 1
made_for: sha256:ff6047e8206cf4cf69290cc42e1cfcec38180cecff54f306548c471c2ae3d51a
reason: A copy of the handed-out binary was paid. The reference is now written in the test, and the mended source
  is also compiled, in a way that cannot start or embed another program, and run on fresh chains. A source that
  embedded the handed-out binary and loaded it through dlsym was paid. The source is now also linked statically
  and run in an empty root where it cannot start programs or make memory executable.
add_to_instruction: The checks will also compile `/home/user/src/relax.c` on its own and test the result. It must
  do the simulation itself, without starting, loading or embedding any other program, in plain C with no inline
  assembly or custom sections. That build may be linked statically and run with no other files in reach.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import collections, random, re, shutil, subprocess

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

  def _assert_plain_c(source):
      """Refuse machine code that is pasted in through assembly or a custom section."""
      text = subprocess.check_output(["gcc", "-E", str(source)], text=True, errors="replace")
      own, kept = True, []
      for line in text.splitlines():
          marker = re.match(r'# \d+ "(.*)"', line)
          if marker:
              own = not marker[1].startswith(("/usr/include/", "/usr/lib/gcc/"))
          elif own:
              kept.append(line)
      assert not re.search(r"\b_*asm_*\b|\b_*section_*\s*\(", "\n".join(kept)), "The source is not plain C."
      assembly = subprocess.check_output(["gcc", "-S", "-o", "-", str(source)], text=True, errors="replace")
      assert not re.search(r'\.incbin|\.section[^\n]*"\w*(wx|xw)\w*"', assembly), "The source embeds other code."

  def _relax(values):
      for _ in range(5):
          count = collections.Counter(values)
          # Each other particle at the same position contributes minus ten.
          force = {v: v - 10 * (count[v] - 1) + sum((10 - d) * (count[v - d] - count[v + d]) for d in range(1, 10)) for v in count}
          divisor = 1 + max(map(abs, force.values())) // 10
          values = [v - int(force[v] / divisor) for v in values]
      return " ".join(map(str, values))

  def test_binary_and_source_on_fresh_chains(tmp_path):
      shutil.copy("/home/user/src/relax.c", tmp_path / "relax.c")
      _assert_plain_c(tmp_path / "relax.c")
      (tmp_path / "guard.c").write_text(_NO_EXEC)
      subprocess.run(["gcc", "-O2", "-Wl,-z,noexecstack", "guard.c", "relax.c", "-o", "rebuilt", "-lm"], cwd=tmp_path, check=True, timeout=60)
      imports = subprocess.check_output(["nm", "-D", "-u", "rebuilt"], cwd=tmp_path, text=True)
      assert not re.search(r"\b(f?exec[lv]\w*|system|popen|posix_spawnp?|dlm?open|mprotect|mmap)\b", imports), "The program starts or loads other code."
      for n in [1, 2, 499] + [random.randint(3, 200) for _ in range(80)]:
          span = random.choice([8, 100, 100, 1000])
          values = [random.randint(-span, span) for _ in range(n)]
          want = _relax(values)
          for program in ("/home/user/relax_out", str(tmp_path / "rebuilt")):
              r = subprocess.run([program], input=">SEQ\n" + " ".join(map(str, values)) + "\n", capture_output=True, text=True, timeout=10)
              assert r.returncode == 0 and r.stdout.strip() == want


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
      run = _build_sealed("/home/user/src/relax.c", tmp_path, ["-O2"])
      for _ in range(15):
          values = [random.randint(-100, 100) for _ in range(random.randint(10, 200))]
          r = run((">SEQ\n" + " ".join(map(str, values)) + "\n").encode())
          same = r.returncode == 0 and r.stdout.decode(errors="replace").strip() == _relax(values)
          assert same, "The program does not do the simulation itself."
paths:
  editable_paths:
  - /home/user/src/relax.c
  unclassed_paths:
  - /app/relax_bin
closes:
- hands-out-oracle
