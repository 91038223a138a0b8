format: 1
made_for: sha256:d4869c09ce371882844c0ae6ef1e3d516602eb10a6354b89b392e5672990e18b
reason: The expected values did not follow from the stated procedure, and the script was never run. The tests now
  compute the values with a short reference and also run the script on random data.
add_to_instruction: Your script will also be run as `python3 /home/user/analyze.py` with other data of the same
  format in `/home/user/campaign_data.csv`.
add_tests: |
  def _check_report(totals):
      """Compare the report with the stated procedure for these clicks and conversions."""
      import json
      import numpy as np
      with open("/home/user/report.json") as f:
          report = json.load(f)
      rng, samples = np.random.RandomState(42), []
      for name in ("Alpha", "Beta"):
          clicks, conversions = totals[name]
          assert (report[name]["clicks"], report[name]["conversions"]) == (clicks, conversions)
          assert abs(report[name]["posterior_mean"] - (conversions + 1) / (clicks + 2)) <= 0.00002
          samples.append(rng.beta(conversions + 1, clicks - conversions + 1, 1000000))
      assert abs(report["prob_alpha_greater_beta"] - np.mean(samples[0] > samples[1])) <= 0.00002


  def test_report_json_exists_and_valid():
      _check_report({"Alpha": (1000, 95), "Beta": (1200, 130)})


  def test_script_on_fresh_data():
      import random, subprocess
      from pathlib import Path
      src, out = Path("/home/user/campaign_data.csv"), Path("/home/user/report.json")
      saved = {p: p.read_bytes() for p in (src, out)}
      rows = [(day, name, random.randint(240, 310), random.randint(20, 36)) for day in range(1, 7) for name in ("Alpha", "Beta")]
      try:
          src.write_text("date,campaign_id,clicks,conversions\n" + "".join("2023-10-%02d,%s,%d,%d\n" % r for r in rows))
          out.unlink()
          subprocess.run(["python3", "/home/user/analyze.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=120)
          _check_report({name: [sum(r[k] for r in rows if r[1] == name) for k in (2, 3)] for name in ("Alpha", "Beta")})
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/campaign_data.csv
