format: 1
made_for: sha256:a25b93f265bbc42d50010de829ce22de7d03d1bbd01f52929c7dc85efd1d98e4
reason: The verifier needed a corpus that the image never holds, so every solution was refused. The tests now generate
  clean and proprietary logs under neutral names, run the script on them concurrently, compare the audit log with
  the verdicts, and check that the script waits for the lock.
add_to_instruction: The test logs are generated at grading time and have no fixed record delimiters, so a marker
  counts wherever it appears in a file. Take the lock on `/home/user/audit.log` itself.
add_tests: |
  import concurrent.futures
  import fcntl
  import os
  import random
  import re
  import subprocess
  from pathlib import Path

  _AUDIT = Path("/home/user/audit.log")


  def _debug_log(command="M104", section=".rodata", transaction="PUBLIC_TX"):
      def word():
          return os.urandom(3).hex()

      records = [
          f"GCode excerpt:\nG28\nM{random.choice([80, 800, 109])}\n{command} S{random.randint(1, 250)}\nG1 X{random.randint(1, 99)} F8500\n",
          f"ELF section dump:\n  [ 1] .text PROGBITS\n  [ 2] .hw_{word()} PROGBITS\n  [ 3] {section} PROGBITS\n  [ 4] .data PROGBITS\n",
          f'WAL excerpt:\nframe {random.randint(1, 99)}: BEGIN "{transaction}"\nframe checksum {word()}: COMMIT\n',
      ]
      return "\n".join(random.sample(records, 3))


  def test_adversarial_corpus(tmp_path):
      cases = [(_debug_log(command=f"M{n}"), int(8000 <= n <= 8999))
               for n in (8000, 8999, 7999, 9000, *random.sample(range(8001, 8999), 2), random.randint(1000, 7998))]
      cases += [(_debug_log(section=".hw_crypto_keys"), 1) for _ in range(2)]
      cases += [(_debug_log(section=s), 0) for s in (".crypto_table", ".public_keys", ".bss")]
      cases += [(_debug_log(transaction=t), int(t == "PROPRIETARY_TX")) for t in ("PROPRIETARY_TX", "PROPRIETARY_TX", "PROPRIETARY_RX", "NORMAL_TX")]
      random.shuffle(cases)
      want = {}
      for text, code in cases:
          path = tmp_path / (os.urandom(6).hex() + ".log")
          path.write_text(text)
          want[str(path)] = code

      def run(path):
          return subprocess.run(["python3", "/home/user/sanitizer.py", path], stdin=subprocess.DEVNULL, capture_output=True, timeout=120).returncode

      _AUDIT.unlink(missing_ok=True)
      with concurrent.futures.ThreadPoolExecutor(8) as pool:
          assert dict(zip(want, pool.map(run, want))) == want, "Some logs are classified wrongly."
      entries = [re.fullmatch(r"\[\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\] (\S+) (REJECTED|CLEAN)", line)
                 for line in _AUDIT.read_text().splitlines()]
      assert all(entries), "The audit log holds a malformed line."
      assert sorted(m.groups() for m in entries) == sorted((p, "REJECTED" if code else "CLEAN") for p, code in want.items())


  def test_script_waits_for_the_lock(tmp_path):
      path = tmp_path / "sample.log"
      path.write_text(_debug_log())
      with open(_AUDIT, "a") as held:
          fcntl.flock(held, fcntl.LOCK_EX)
          process = subprocess.Popen(["python3", "/home/user/sanitizer.py", str(path)], stdin=subprocess.DEVNULL)
          try:
              process.wait(0.6)
          except subprocess.TimeoutExpired:
              pass
          early = str(path) in _AUDIT.read_text()
      process.wait(60)
      assert not early, "The script wrote to the audit log while another process held the lock."
      assert str(path) in _AUDIT.read_text(), "The script did not write once the lock was released."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- missing-truth
