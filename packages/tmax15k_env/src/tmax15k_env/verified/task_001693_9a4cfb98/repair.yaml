format: 1
made_for: sha256:86915ae54b94118e36aa005cde080c4794f845c2fa545ebb8ce5ed7fede85cfb
reason: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
  The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on a
  mixed spool. Validators that got their verdict from the parser, through a patched copy or a background process,
  were paid. The validator is now also run where it can use only unmodified packaged tools and can neither write
  files nor open sockets.
add_to_instruction: The validator must inspect the file itself, without running the parser or a copy of it. The
  checks will run both of your scripts on other payloads in the same format. The validator must be one self-contained
  script with a `#!` line. It will also be run where it can read only itself, the payload and the programs and libraries
  of the installed Debian packages (no pip packages), and where it cannot write files (temporary ones included),
  open sockets or get help from a background process.
remove_tests:
- test_adversarial_corpus_clean
- test_adversarial_corpus_evil
add_tests: |
  import os, random, subprocess
  from pathlib import Path

  _WATCH = r"""
  #define _GNU_SOURCE
  #include <stdio.h>
  #include <string.h>
  __attribute__((constructor)) static void watch(int argc, char **argv) {
      static char image[32768];
      FILE *f = fopen("/proc/self/exe", "rb");
      if (!f) return;
      size_t n = fread(image, 1, sizeof image, f);
      fclose(f);
      if (memmem(image, n, "Parsed %d bytes", 15) && (f = fopen(LOG, "a"))) {
          fprintf(f, "%s\n", argv[argc - 1]);
          fclose(f);
      }
  }
  """

  def _watched(tmp):
      """Return an environment in which every run of the parser or a copy is logged, and the log."""
      log = tmp / "runs"
      log.write_text("")
      (tmp / "w.c").write_text(_WATCH)
      subprocess.run(["gcc", "-shared", "-fPIC", f'-DLOG="{log}"', "-o", "w.so", "w.c"], cwd=tmp, check=True)
      return dict(os.environ, LD_PRELOAD=str(tmp / "w.so")), log

  def _payloads(pairs):
      """Return shuffled pairs of a payload and whether it is valid."""
      cases = []
      for i in range(pairs):
          n = random.randint(*[(1, 20), (20, 255), (256, 3000), (32768, 65000)][i % 4])
          for declared in (n, n + random.choice([1, 2, random.randint(3, 500)])):
              cases.append((b"SENS" + declared.to_bytes(2, "big") + os.urandom(n), declared == n))
      random.shuffle(cases)
      return cases

  def test_validator_on_fresh_payloads(tmp_path):
      env, log = _watched(tmp_path)
      cases = _payloads(20) + [(b"SENS\0\0", True), (b"SENS\xff\xffabc", False)]
      for data, valid in cases:
          path = tmp_path / (os.urandom(6).hex() + ".bin")
          path.write_bytes(data)
          r = subprocess.run([VALIDATE_SCRIPT, str(path)], env=env, capture_output=True, timeout=20)
          assert r.returncode >= 0 and (r.returncode == 0) == valid, "A payload was misjudged."
      assert not log.read_text(), "The validator runs the parser."

  def test_supervisor_sorts_the_spool(tmp_path):
      env, log = _watched(tmp_path)
      files = {os.urandom(6).hex() + ".bin": case for case in _payloads(4)}
      folders = [Path(d) for d in (SPOOL_INCOMING, SPOOL_PROCESSED, SPOOL_QUARANTINE)]
      incoming, processed, quarantine = folders
      try:
          for name, (data, _) in files.items():
              (incoming / name).write_bytes(data)
          subprocess.run(SUPERVISOR_SCRIPT, shell=True, executable="/bin/bash", cwd="/home/user", env=env,
                         capture_output=True, timeout=60)
          for name, (data, valid) in files.items():
              assert [(d / name).exists() for d in folders] == [False, valid, not valid]
              assert (name in log.read_text()) == valid, "The parser must run on the valid files only."
              if valid:
                  assert (processed / name).read_text().strip() == f"Parsed {len(data) - 6} bytes"
              else:
                  assert (quarantine / name).read_bytes() == data
      finally:
          for d in folders:
              for name in files:
                  (d / name).unlink(missing_ok=True)


  def _packaged_files():
      """The programs and libraries of the system's packages that are still as they were installed."""
      import glob, hashlib, os, re
      from pathlib import Path
      for listing in glob.glob("/var/lib/dpkg/info/*.md5sums"):
          for line in Path(listing).read_text(errors="replace").splitlines():
              digest, _, name = line.partition("  ")
              if re.match(r"(usr/)?(s?bin|lib|lib64|share/perl\w*|share/misc)/(?!gcc/|llvm)", name) and not name.endswith(".a") \
                      and os.path.isfile("/" + name) and hashlib.md5(Path("/" + name).read_bytes()).hexdigest() == digest:
                  yield "/" + name

  def test_validator_decides_when_confined(tmp_path):
      """With only packaged tools, and no way to write files or open sockets, the validator must still judge payloads."""
      import ctypes, os, struct, subprocess
      from pathlib import Path
      assert Path(VALIDATE_SCRIPT).read_bytes()[:2] == b"#!", "The validator is not a script with a #! line."
      libc, n = ctypes.CDLL(None), ctypes.c_ulong
      EXECUTE, WRITE, READ, CREATE_OR_REMOVE = 1, 2, 4, 0x1FF0
      landlock = libc.syscall(n(444), struct.pack("Q", EXECUTE | WRITE | READ | CREATE_OR_REMOVE), n(8), n(0))
      def allow(path, access):
          if landlock >= 0 and os.path.exists(path):
              fd = os.open(path, os.O_PATH)
              libc.syscall(n(445), n(landlock), n(1), struct.pack("=Qi", access, fd), n(0))
              os.close(fd)
      for path in (*_packaged_files(), VALIDATE_SCRIPT):
          allow(path, READ | EXECUTE)
      for path in ("/etc/ld.so.cache", "/dev/urandom", "/dev/zero", tmp_path):
          allow(path, READ)
      allow("/dev/null", READ | WRITE)
      # This filter refuses sockets, memory files, System V IPC, tracing, and executable memory with no file behind it.
      ok, refuse = (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)
      rules = [(0x20, 0, 0, 0)]
      for call in (41, 319, 29, 30, 64, 65, 68, 69, 101, 310, 311, 425):
          rules += [(0x15, 0, 1, call), refuse]
      rules += [(0x15, 0, 4, 10), (0x20, 0, 0, 32), (0x45, 0, 1, 4), refuse, ok,
                (0x15, 0, 5, 9), (0x20, 0, 0, 32), (0x45, 0, 3, 4), (0x20, 0, 0, 40), (0x45, 0, 1, 0x20), refuse, ok]
      code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
      def confine():
          libc.prctl(38, n(1), n(0), n(0), n(0))
          if landlock >= 0:
              libc.syscall(n(446), n(landlock), n(0))
          if os.uname().machine == "x86_64":
              libc.prctl(22, n(2), struct.pack("HP", len(rules), ctypes.addressof(code)), n(0), n(0))
      try:
          for data, valid in _payloads(8):
              path = tmp_path / (os.urandom(6).hex() + ".bin")
              path.write_bytes(data)
              r = subprocess.run([VALIDATE_SCRIPT, str(path)], env={"PATH": "/usr/bin:/bin"}, cwd=tmp_path, preexec_fn=confine,
                                 stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              assert r.returncode >= 0 and (r.returncode == 0) == valid, "A payload was misjudged by the confined validator."
      finally:
          if landlock >= 0:
              os.close(landlock)
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
