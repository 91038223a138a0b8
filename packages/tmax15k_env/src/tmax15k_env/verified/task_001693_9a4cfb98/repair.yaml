format: 1
made_for: sha256:86915ae54b94118e36aa005cde080c4794f845c2fa545ebb8ce5ed7fede85cfb
reason: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
  The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on a
  mixed spool.
add_to_instruction: The validator must inspect the file itself, without running the parser or a copy of it. The
  checks will run both of your scripts on other payloads in the same format.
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
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
