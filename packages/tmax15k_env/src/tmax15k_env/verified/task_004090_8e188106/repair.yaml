format: 1
made_for: sha256:87dda8f9345b09e73a54eb8b239af066b7030461341998baee3428258b38ef30
reason: The verifier paid a copy of the original program, which lies unencrypted in /tmp, without looking at the
  C++ source. The source is now rebuilt with a guard against starting other programs, must be too small to hold
  recorded replies, and is compared with a reference on fresh input, including long and non-ASCII strings. The copy
  in /tmp may still be read in place of opening the archive, but its algorithm has to be worked out all the same.
add_to_instruction: The checks will also compile `/home/user/clean_decoder.cpp` on its own with `g++` and test the
  result, including on long and non-ASCII strings. The source must be under 20 KB and must do the transformation
  itself, without starting or loading any other program.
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
paths:
  oracle_paths:
  - /app/.hidden/payload_decoder_oracle
  - /tmp/payload_decoder
closes:
- leaks-answer
- hands-out-oracle
