format: 1
made_for: sha256:ec4b696ba1580af36dcd417303de46ff6510ba6720a0f06aee3170c00e434089
reason: One hidden sample was labelled evil although it does not exceed the threshold, and the samples came in a
  fixed order. The filter now runs on shuffled fresh sequences with neutral names on both sides of the threshold,
  and the time series and the plot are checked for content.
add_to_instruction: When you finish, `/home/user/timeseries.csv` must hold the run on `/app/sample.fasta`, with
  one `t,y` row per step and `y` given to at least two decimals (a header line is optional).
remove_tests:
- test_adversarial_corpus
add_tests: |
  import os
  import random
  import re
  import subprocess
  from pathlib import Path

  def test_filter_on_fresh_sequences(tmp_path):
      counts = [49, 50, 51, 52] * 5 + [random.randint(4, 48) for _ in range(8)] + [random.randint(53, 120) for _ in range(8)]
      random.shuffle(counts)
      # A filter may rewrite the time series on every run, so that file is put back afterwards.
      series = Path("/home/user/timeseries.csv")
      saved = series.read_bytes()
      try:
          for count in counts:
              bases = random.choices("GCgc", k=count) + random.choices("ATat", k=random.randint(0, 100))
              random.shuffle(bases)
              lines = [">seq_" + "".join(random.choices("GCgcxy", k=8))]
              lines += ["".join(bases[i:i + 60]) for i in range(0, len(bases), 60)]
              path = tmp_path / (os.urandom(6).hex() + ".fasta")
              path.write_text("\n".join(lines) + "\n")
              run = subprocess.run(["/home/user/filter", str(path)], cwd="/home/user", capture_output=True, timeout=20)
              assert run.returncode == int(count > 50), f"Wrong exit code for a sequence with {count} G and C bases."
      finally:
          series.write_bytes(saved)

  def test_timeseries_follows_the_ode():
      rows = []
      for line in Path("/home/user/timeseries.csv").read_text().splitlines():
          try:
              t, y = map(float, re.split(r"[,;\s]+", line.strip()))
          except ValueError:
              continue
          rows.append((t, y))
      steady = 0.85 * 18 / 0.17
      assert len(rows) >= 20
      assert abs(rows[-1][1] - steady) < 0.1
      # The time stamp may be that of the start or the end of a step.
      assert any(all(abs(y - steady * (1 - 0.983 ** (t / 0.1 + shift))) < 0.1 for t, y in rows) for shift in (-1, 0, 1))

  def test_source_and_plot():
      assert Path("/home/user/filter.c").stat().st_size > 0
      assert Path("/home/user/filter").read_bytes()[:4] == b"\x7fELF"
      assert Path("/home/user/plot.png").read_bytes()[:8] == b"\x89PNG\r\n\x1a\n"
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
