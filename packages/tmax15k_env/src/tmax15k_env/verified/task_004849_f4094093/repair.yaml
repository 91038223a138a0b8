format: 1
made_for: sha256:d7c5c09d833ce488cc5b5d04e0be580dae708388155c36c4e2f26e9fe6e5e3af
reason: The pipeline was only run on five visible lines, so fixed rows were paid. A new test builds and runs it
  on random log lines.
add_to_instruction: The pipeline will also be checked by running `make` and `make run` with other data of the same
  format in `/home/user/data/raw_logs.tsv`.
add_tests: |
  def test_pipeline_on_fresh_data():
      """The pipeline must compute the word counts of other log lines too."""
      import os, random, re, subprocess
      from pathlib import Path
      src = Path("/home/user/data/raw_logs.tsv")
      out = Path("/home/user/output/features.csv")
      saved = {p: p.read_bytes() if p.exists() else None for p in (src, out)}
      words = ["Low", "battery", "OK", "Zone", "a", "TEMP", "fan", "Error", "quiz"]
      gaps = [" ", "-", ": ", "42", ".", "!", "7", "_", ", "]
      texts = [str(random.randint(10, 99999))]
      for _ in range(24):
          texts.append("".join(random.choice(words + gaps) for _ in range(random.randint(1, 9))))
      random.shuffle(texts)
      start = random.randint(1670001000, 1679000000)
      rows = [(start + 60 * i, "S%d" % random.randint(1, 9), t) for i, t in enumerate(texts)]
      try:
          src.write_text("".join("%d\t%s\t%s\n" % (a, b, t.encode().hex()) for a, b, t in rows))
          for command in (["make"], ["make", "run"]):
              out.unlink(missing_ok=True)
              r = subprocess.run(command, cwd="/home/user/src", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert r.returncode == 0, "%s failed: %r" % (command, r.stderr)
          expected = ["%d,%s,%d" % (a, b, len(re.findall("[A-Za-z]+", t))) for a, b, t in rows]
          assert out.read_text().strip().splitlines() == expected
      finally:
          for p, data in saved.items():
              if data is None:
                  p.unlink(missing_ok=True)
              else:
                  p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/data/raw_logs.tsv
