format: 1
made_for: sha256:637042584f42a91b85a7d751623a9177ac5fb0e2f8b0e3968f2559583b659502
reason: One malicious sample held the text of an escape instead of a null byte, the samples came in a fixed order,
  and only one of two fair frame numberings was accepted. The filter is now run on fresh shuffled payloads with
  neutral names that follow the stated rules, and frames may be numbered from zero or one.
remove_tests:
- test_webhook_sanitizer_adversarial_corpus
add_tests: |
  def test_video_anomaly_detection():
      from pathlib import Path
      got = sorted(float(w) for w in Path("/home/user/red_alert_timestamps.txt").read_text().split())
      # Frames may be numbered from zero or from one.
      assert got in ([13, 14, 15, 41, 42], [14, 15, 16, 42, 43]), "The timestamps are wrong."
      frames = [p for p in Path("/home/user/frames").rglob("*") if p.is_file() and p.stat().st_size]
      assert len(frames) >= 40, "The extracted frames are missing."


  def test_filter_on_fresh_payloads(tmp_path):
      import os, random, string, subprocess
      from pathlib import Path
      binary = "/home/user/alert_filter"
      assert Path(binary).read_bytes()[:4] == b"\x7fELF", "The filter is not a compiled program."
      assert Path(binary + ".cpp").read_bytes().strip(), "The source is empty."

      def word(low=3, high=30):
          return "".join(random.choices(string.ascii_lowercase, k=random.randint(low, high)))

      cases = []
      for _ in range(6):
          cases += [(value, 0) for value in (word(), f"{word()} {word()}", word(200, 850),
                                             f"/var/log/alerts/{word()}.json")]
          cases += [(value, 1) for value in ("../" * random.randint(1, 3) + word(), f"/var/log/{word()}/../{word()}.json",
                                             "..%2F" * random.randint(1, 3) + word(), word() + "\0" + word(),
                                             word(1050, 2000))]
      random.shuffle(cases)
      for value, code in cases:
          path = tmp_path / (os.urandom(6).hex() + ".json")
          path.write_text('{"%s": "%s"}\n' % (random.choice(["path", "data", "status"]), value))
          run = subprocess.run([binary, str(path)], stdin=subprocess.DEVNULL, capture_output=True, timeout=20)
          assert run.returncode == code, f"Wrong exit code for a value that starts with {value[:70]!r}."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
