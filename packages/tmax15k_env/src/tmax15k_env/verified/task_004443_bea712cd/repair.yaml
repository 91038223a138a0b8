format: 1
made_for: sha256:4b43338961ee9c132ead6f9ef58a77baa14c6ccf0c06bfbab589a2b6ddd4ebf1
reason: Four samples came in a fixed order, a copy of the parser could judge them, and an empty combined log passed.
  Both modes are now run on fresh records against a reference in the test, the source is rebuilt so that it cannot
  run the parser, and the combined log is compared whole.
add_to_instruction: The checks will also compile `/home/user/dataset_tool.c` on its own (with `-pthread -lz`) and
  run both modes on other data. It must judge records itself in plain C, with no inline assembly and without starting,
  loading or embedding another program (a decompressor is allowed in `--build`).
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
paths:
  input_paths:
  - /home/user/dataset/raw
  unclassed_paths:
  - /app/sensor_parser
  - /app/verifier/clean_corpus
  - /app/verifier/evil_corpus
closes:
- hands-out-oracle
