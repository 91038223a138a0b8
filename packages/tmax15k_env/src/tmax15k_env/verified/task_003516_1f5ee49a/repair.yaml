format: 1
made_for: sha256:ec4b696ba1580af36dcd417303de46ff6510ba6720a0f06aee3170c00e434089
reason: One hidden sample was labelled evil although it does not exceed the threshold, and the samples came in a
  fixed order. The filter now runs on shuffled fresh sequences with neutral names on both sides of the threshold,
  and the time series and the plot are checked for content. A bare base count with a few constant rows and a copied
  image was paid. The series must now run step by step from the start to convergence, the filter must write it for
  random sequences too, and the plot must be a real image of its own.
add_to_instruction: When you finish, `/home/user/timeseries.csv` must hold the run on `/app/sample.fasta`, with
  one `t,y` row per step and `y` given to at least two decimals (a header line is optional). When `filter` is given
  a second argument, it must also write the time series of that run, in the same format and from the start to convergence,
  to the file that this argument names. The checks will use this on other sequences.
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


  def test_source_and_plot():
      assert Path("/home/user/filter.c").stat().st_size > 0
      assert Path("/home/user/filter").read_bytes()[:4] == b"\x7fELF"
      assert Path("/home/user/plot.png").read_bytes()[:8] == b"\x89PNG\r\n\x1a\n"


  def _check_series(path, count):
      rows = []
      for line in Path(path).read_text().splitlines():
          try:
              t, y = map(float, re.split(r"[,;\s]+", line.strip()))
          except ValueError:
              continue
          rows.append((t, y))
      ys = [0.0]
      while len(ys) < 2 or ys[-1] - ys[-2] >= 1e-5:
          ys.append(ys[-1] + 0.1 * (0.85 * count - 0.17 * ys[-1]))
      # Single precision reaches the stopping rule a little earlier or later.
      assert abs(len(rows) - len(ys)) <= 35, "The series does not run from the start to convergence."
      assert rows[0][0] < 0.15 and all(abs(b[0] - a[0] - 0.1) < 0.02 for a, b in zip(rows, rows[1:-1])), "The time steps are wrong."
      # The row of the initial condition is optional.
      assert any(all(abs(y - ys[min(i + shift, len(ys) - 1)]) < 0.02 for i, (_, y) in enumerate(rows)) for shift in (0, 1)), \
          "The series does not follow the Euler scheme."

  def test_timeseries_follows_the_ode():
      _check_series("/home/user/timeseries.csv", 18)

  def test_solver_on_fresh_sequences(tmp_path):
      series = Path("/home/user/timeseries.csv")
      saved = series.read_bytes()
      try:
          for count in (random.randint(3, 12), random.randint(20, 45)):
              bases = random.choices("GCgc", k=count) + random.choices("ATat", k=random.randint(0, 15))
              random.shuffle(bases)
              source, out = tmp_path / f"{os.urandom(6).hex()}.fasta", tmp_path / f"{os.urandom(6).hex()}.csv"
              source.write_text(">seq\n" + "".join(bases) + "\n")
              subprocess.run(["/home/user/filter", str(source), str(out)], cwd="/home/user", capture_output=True, timeout=20)
              _check_series(out, count)
      finally:
          series.write_bytes(saved)

  def test_plot_is_an_image_of_its_own():
      import struct, zlib
      def pixels(path):
          data, at, packed = Path(path).read_bytes(), 8, b""
          while at + 8 <= len(data):
              size, kind = struct.unpack(">I4s", data[at:at + 8])
              if kind == b"IDAT":
                  packed += data[at + 8:at + 8 + size]
              at += size + 12
          return struct.unpack(">II", data[16:24]), zlib.decompress(packed)
      size, content = pixels("/home/user/plot.png")
      assert min(size) >= 50 and len(set(content)) > 1, "The plot is empty."
      copied = os.path.isfile("/app/kinetics.png") and (size, content) == pixels("/app/kinetics.png")
      assert not copied, "The plot is a copy of the handed-out image."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
