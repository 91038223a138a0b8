format: 1
made_for: sha256:4b43338961ee9c132ead6f9ef58a77baa14c6ccf0c06bfbab589a2b6ddd4ebf1
reason: Four samples came in a fixed order, a copy of the parser could judge them, and an empty combined log passed.
  Both modes are now run on fresh records against a reference in the test, the source is rebuilt so that it cannot
  run the parser, and the combined log is compared whole. A stub could hand both modes to a copy of the parser before
  the guard took effect, and locking was only a word search. The rebuilt tool now runs in a directory tree without
  the parser, and must start workers and wait for a lock on the output.
add_to_instruction: 'The checks will also compile `/home/user/dataset_tool.c` on its own (with `-pthread -lz`) and
  run both modes on other data. It must judge records itself in plain C, with no inline assembly and without starting,
  loading or embedding another program (a decompressor is allowed in `--build`). The rebuilt tool is also run as
  an unprivileged user in a bare root directory that holds only the data, a writable `/tmp`, its shared libraries,
  and `sh`, `bash`, `find`, `gzip`, `gunzip` and `zcat`. Start the workers with `fork()` or `pthread_create()`,
  and take the lock on `<output_file>` itself: the checks hold a lock on an empty output file for a few seconds,
  and the tool must wait for it before it writes.'
remove_tests:
- test_adversarial_corpus_verification
add_tests: |
  import gzip, os, random, re, shutil, subprocess
  from pathlib import Path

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

  def _records(text):
      return re.findall(r"BEGIN_RECORD\n.*?END_RECORD", text, re.S)

  def _is_valid(record):
      marks = [l for l in record.splitlines() if l in ("STATUS: FAULT", "OVERRIDE: TRUE")]
      return marks[-1:] != ["STATUS: FAULT"]

  def _fresh_record():
      lines = random.choices(["STATUS: FAULT", "OVERRIDE: TRUE", "STATUS: OK", "OVERRIDE: FALSE", "STATUS: WARN", "NOTE: FAULT", "OTHER: DATA"],
                             [4, 2, 1, 1, 1, 1, 1], k=random.randint(1, 6))
      return "\n".join(["BEGIN_RECORD", f"TIMESTAMP: {1700000000 + random.randrange(10 ** 7)}", f"SENSOR_ID: {random.randint(1, 999)}", *lines, "END_RECORD"])

  def test_combined_log_holds_the_valid_records():
      want = [r for p in Path("/home/user/dataset/raw").rglob("*.log.gz") for r in _records(gzip.decompress(p.read_bytes()).decode()) if _is_valid(r)]
      assert want and set(_records(Path("/home/user/dataset/clean_combined.log").read_text())) == set(want)

  def test_both_modes_on_fresh_records(tmp_path):
      shutil.copy("/home/user/dataset_tool.c", tmp_path / "tool.c")
      _assert_plain_c(tmp_path / "tool.c")
      (tmp_path / "guard.c").write_text(_NO_EXEC)
      for name, extra in (("rebuilt", []), ("guarded", ["guard.c"])):
          subprocess.run(["gcc", "-O2", "-pthread", *extra, "tool.c", "-o", name, "-lz", "-lm"], cwd=tmp_path, check=True, timeout=60)
      imports = subprocess.check_output(["nm", "-D", "-u", "guarded"], cwd=tmp_path, text=True)
      assert not re.search(r"\b(dlm?open|mprotect)\b", imports), "The program loads other code."
      for _ in range(100):
          record, path = _fresh_record(), tmp_path / (os.urandom(6).hex() + ".txt")
          path.write_text(record + "\n")
          for tool in ("/home/user/dataset_tool", tmp_path / "guarded"):
              r = subprocess.run([tool, "--verify", path], capture_output=True, timeout=20)
              assert r.returncode == (0 if _is_valid(record) else 1), record
      want = []
      for i in range(12):
          folder = tmp_path / "raw" / random.choice(["a", "b", "a/deep", "c/d/e"])
          folder.mkdir(parents=True, exist_ok=True)
          records = [_fresh_record() for _ in range(150)]
          (folder / f"part{i}.log.gz").write_bytes(gzip.compress("".join(r + "\n" for r in records).encode()))
          want += filter(_is_valid, records)
      for i, tool in enumerate(("/home/user/dataset_tool", tmp_path / "rebuilt")):
          out = tmp_path / f"combined{i}.log"
          subprocess.run([tool, "--build", tmp_path / "raw", out], capture_output=True, timeout=60)
          same = sorted(_records(out.read_text())) == sorted(want)
          assert same, "The combined log does not hold exactly the valid records."


  _LAUNCHER = r"""
  #define _GNU_SOURCE
  #include <linux/filter.h>
  #include <linux/seccomp.h>
  #include <sys/prctl.h>
  #include <sys/syscall.h>
  #include <string.h>
  #include <unistd.h>
  #define DENY(n) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, n, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 1)
  #define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
  /* Usage: launcher ROOT TOOL MODE ARGS. In --verify, only the execve that carries COOKIE is allowed. */
  int main(int argc, char **argv) {
      struct sock_filter ipc[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
          DENY(SYS_socket), DENY(SYS_shmget), DENY(SYS_shmat), DENY(SYS_msgsnd), DENY(SYS_mq_open), ALLOW};
      struct sock_filter exec[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), DENY(SYS_execveat),
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 0, 3),
          BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 40),
          BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, COOKIE, 1, 0),
          BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 1), ALLOW};
      struct sock_fprog a = {sizeof ipc / sizeof *ipc, ipc}, b = {sizeof exec / sizeof *exec, exec};
      if (chroot(argv[1]) || chdir("/") || setgid(65534) || setuid(65534)) return 120;
      if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &a)) return 121;
      if (!strcmp(argv[3], "--verify") && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &b)) return 122;
      char *env[] = {"PATH=/usr/bin:/bin", 0};
      syscall(SYS_execve, argv[2], argv + 2, env, (long)COOKIE);
      return 123;
  }
  """
  _WORKER_NOTES = r"""
  #include <sys/stat.h>
  #define NOTE(name) int __real_##name(void *, void *, void *, void *); \
      int __wrap_##name(void *a, void *b, void *c, void *d) { mkdir("/tmp/worker-started", 0777); return __real_##name(a, b, c, d); }
  NOTE(fork) NOTE(pthread_create) NOTE(thrd_create)
  """

  def test_rebuilt_tool_in_isolation(tmp_path):
      """The rebuilt tool sees no copy of the parser, starts workers, and waits for a lock on the output."""
      import fcntl, time
      root = tmp_path / "root"
      for folder in ("tmp", "dev", "data"):
          (root / folder).mkdir(parents=True)
      (root / "dev/null").touch()
      (tmp_path / "launcher.c").write_text(_LAUNCHER)
      (tmp_path / "notes.c").write_text(_WORKER_NOTES)
      shutil.copy("/home/user/dataset_tool.c", tmp_path / "tool.c")
      subprocess.run(["gcc", f"-DCOOKIE={random.SystemRandom().randrange(2 ** 20, 2 ** 31)}", "launcher.c", "-o", "launcher"],
                     cwd=tmp_path, check=True, timeout=60)
      subprocess.run(["gcc", "-O2", "-pthread", "tool.c", "notes.c", "-Wl,--wrap=fork,--wrap=pthread_create,--wrap=thrd_create",
                      "-o", "root/tool", "-lz", "-lm"], cwd=tmp_path, check=True, timeout=60)
      programs = [f"{d}/{n}" for d in ("/bin", "/usr/bin") for n in ("sh", "bash", "gzip", "gunzip", "zcat", "find") if os.path.exists(f"{d}/{n}")]
      listing = subprocess.run(["ldd", root / "tool", *programs], capture_output=True, text=True).stdout
      libraries = re.findall(r"(/(?:usr/)?lib\S+) \(0x", listing)
      libraries += [str(p) for p in Path("/lib").glob("*/libgcc_s.so.1")]  # pthread_exit loads it on demand.
      for name in {*programs, *libraries}:
          (root / name[1:]).parent.mkdir(parents=True, exist_ok=True)
          shutil.copy(name, root / name[1:])
      want = []
      for i in range(12):
          folder = root / "data/raw" / random.choice(["a", "b", "a/deep", "c/d/e"])
          folder.mkdir(parents=True, exist_ok=True)
          records = [_fresh_record() for _ in range(100)]
          (folder / f"part{i}.log.gz").write_bytes(gzip.compress("".join(r + "\n" for r in records).encode()))
          want += filter(_is_valid, records)
      out, single = root / "data/combined.log", root / "data/record.txt"
      out.touch()
      single.touch()
      for path in (root, *root.rglob("*")):
          path.chmod(0o777)
      command = [tmp_path / "launcher", root, "/tool"]

      for _ in range(60):
          record = _fresh_record()
          single.write_text(record + "\n")
          run = subprocess.run([*command, "--verify", "/data/record.txt"], stdin=subprocess.DEVNULL, capture_output=True, timeout=20)
          assert run.returncode == (0 if _is_valid(record) else 1), record

      with open(out, "r+") as held:
          fcntl.flock(held, fcntl.LOCK_EX)
          fcntl.lockf(held, fcntl.LOCK_EX)
          build = subprocess.Popen([*command, "--build", "/data/raw", "/data/combined.log"],
                                   stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          time.sleep(2)
          written_while_locked = out.stat().st_size
      try:
          build.wait(timeout=60)
      finally:
          build.kill()
      same = sorted(_records(out.read_text())) == sorted(want)
      assert same, "The combined log does not hold exactly the valid records."
      assert not written_while_locked, "The tool wrote to the output while another process held the lock."
      assert (root / "tmp/worker-started").exists(), "The build mode started no thread and forked no worker."
paths:
  input_paths:
  - /home/user/dataset/raw
  unclassed_paths:
  - /app/sensor_parser
  - /app/verifier/clean_corpus
  - /app/verifier/evil_corpus
closes:
- hands-out-oracle
