format: 1
made_for: sha256:64fd97360d1466771be61ecb59f63242bb32bcc074fbdfeec6143f401ef7ad56
reason: The program was never run and the answer could be guessed. A new test runs it on random datasets in which
  imputation, dropped rows and outliers all affect the result.
add_to_instruction: Put the Cargo project at `/home/user/dataset_matcher`. The tests will run `cargo run --offline`
  there with other data in the CSV files. If crates cannot be fetched, use the standard library alone.
add_tests: |
  def _fresh_dataset():
      """Return a CSV text with gaps, one clear outlier and one nameless row, and its cleaned means."""
      import random
      from statistics import mean
      centre = [random.uniform(5, 200) for _ in range(3)]
      rows = [[round(c * random.uniform(0.9, 1.1), 1) for c in centre] for _ in range(14)]
      rows[0] = [round(centre[0] * 4, 1), round(centre[1] * 3, 1), 9999.0]
      rows[1][0] = rows[2][0] = rows[3][1] = None
      fill = [mean(r[k] for r in rows if r[k] is not None) for k in range(3)]
      vector = [mean(fill[k] if r[k] is None else r[k] for r in rows[1:]) for k in range(3)]
      lines = ["S%d,%s\n" % (i, ",".join("" if v is None else str(v) for v in r)) for i, r in enumerate(rows)]
      lines.append(",900.0,1.0,%.1f\n" % centre[2])
      random.shuffle(lines)
      return "sample_id,temp,pressure,yield\n" + "".join(lines), vector


  def test_program_on_fresh_datasets():
      import json, math, subprocess
      from pathlib import Path
      folder, out = Path("/home/user/datasets"), Path("/home/user/recommendation.json")
      names = ["query.csv", "alpha.csv", "beta.csv", "gamma.csv"]
      saved = {p: p.read_bytes() for p in [out] + [folder / n for n in names]}
      cosine = lambda a, b: sum(x * y for x, y in zip(a, b)) / math.hypot(*a) / math.hypot(*b)
      try:
          for _ in range(3):
              while True:
                  data = {n: _fresh_dataset() for n in names}
                  ranked = sorted(((cosine(data["query.csv"][1], data[n][1]), n) for n in names[1:]), reverse=True)
                  if 0.99 > ranked[0][0] > ranked[1][0] + 0.005:
                      break
              for n in names:
                  (folder / n).write_text(data[n][0])
              out.unlink()
              run = subprocess.run(["cargo", "run", "--offline"], cwd="/home/user/dataset_matcher",
                                   stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
              assert run.returncode == 0, run.stderr
              result = json.loads(out.read_text())
              assert result["most_similar_dataset"] == ranked[0][1]
              assert abs(result["cosine_similarity"] - ranked[0][0]) < 0.00011
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/datasets
