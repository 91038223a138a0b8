format: 1
made_for: sha256:95b76af3645a77c4bef9c7b3db8ce2aea59a70d2cec04a70000082ecf0711ff8
reason: The Rust project was never run. A new test runs it on random data whose test rows differ in distribution
  from the training rows.
add_to_instruction: The tests will also run `cargo run --release --offline` in the project with other values in
  `/home/user/data.csv`. If the crates cannot be fetched, use the standard library alone.
add_tests: |
  def test_pipeline_on_fresh_data():
      """The project must scale other data by the statistics of its training rows alone."""
      import csv, random, statistics, subprocess
      from pathlib import Path
      src, out = Path("/home/user/data.csv"), Path("/home/user/test_transformed.csv")
      saved = {p: p.read_bytes() for p in (src, out)}
      rows = [(round(i + random.uniform(0, 200), 1), round(random.uniform(0, 2 * i), 1), random.randint(0, 1)) for i in range(1, 1001)]
      stats = [(statistics.fmean(column), statistics.stdev(column)) for column in list(zip(*rows[:800]))[:2]]
      try:
          src.write_text("f1,f2,label\n" + "".join("%.1f,%.1f,%d\n" % r for r in rows))
          out.unlink()
          run = subprocess.run(["cargo", "run", "--release", "--offline"], cwd="/home/user/pipeline",
                               stdin=subprocess.DEVNULL, capture_output=True, timeout=600)
          assert run.returncode == 0, run.stderr
          header, *got = [r for r in csv.reader(out.read_text().splitlines()) if r]
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
      assert header == ["reduced_f", "label"] and len(got) == 200
      for (value, label), row in zip(got, rows[800:]):
          assert abs(float(value) - sum((x - mean) / sd for x, (mean, sd) in zip(row, stats)) / 2) < 0.00011
          assert int(label) == row[2]
paths:
  editable_paths:
  - /home/user/data.csv
  - /home/user/pipeline
