format: 1
made_for: sha256:af7fed414d4456c7bd29043d315fa9a5af499a1df62c518e8f1ca24c20ab09fb
reason: The verifier never ran the pipeline, so a hand-written summary was paid. It now runs on fresh sales files
  that include values at the threshold.
add_to_instruction: The tests will also replace the three CSV files with other data of the same format and run `python3
  /home/user/pipeline.py`, which must then write the summary for that data.
add_tests: |
  import csv
  import random
  import subprocess
  import sys
  from pathlib import Path

  def test_pipeline_on_fresh_data():
      formats = {"EU": '"%d,%02d"', "UK": "\u00a3%d.%02d", "US": "$%d.%02d"}
      paths = {region: Path(f"/home/user/data/{region.lower()}_sales.csv") for region in formats}
      summary = Path("/home/user/output/summary.csv")
      saved = {p: p.read_bytes() for p in [*paths.values(), summary]}
      expected = [["Region", "Total_Revenue"]]
      try:
          for region, money in formats.items():
              cents = [100000, 100001, 99999] + [random.randint(50000, 350000) for _ in range(random.randint(8, 20))]
              random.shuffle(cents)
              rows = [f"2023-10-{day:02},{region},{money % divmod(c, 100)}\n" for day, c in enumerate(cents, 1)]
              paths[region].write_text("Date,Region,Revenue\n" + "".join(rows), encoding="utf-8")
              expected.append([region, "%d.%02d" % divmod(sum(c for c in cents if c > 100000), 100)])
          summary.unlink()
          subprocess.run([sys.executable, "/home/user/pipeline.py"], cwd="/home/user", stdin=subprocess.DEVNULL, check=True, timeout=120)
          assert list(csv.reader(summary.read_text(encoding="utf-8").splitlines())) == expected
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data/us_sales.csv
  - /home/user/data/eu_sales.csv
  - /home/user/data/uk_sales.csv
