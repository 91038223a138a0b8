format: 1
made_for: sha256:ceead353eb07e42b4382482243fe103c90a9f2a461641c658934621baa117b99
reason: The expected slope was wrong, the results were only searched for substrings, and neither the C++ program
  nor the failure cases of the test script were run. The results are now compared in full with values computed from
  the data, the source is built and run on fresh data, and the test script must reject bad results.
add_to_instruction: '`/home/user/analyze.cpp` will also be compiled again and run with `/home/user/data/clean_data.csv`
  as its argument after that file has been replaced by other clean data of the same format. `verify_results.sh`
  will be tried with a valid, a missing and a `NaN`-containing `results.txt`. Do not change `raw_data.csv`.'
add_tests: |
  import random
  import re
  import subprocess
  from pathlib import Path

  _CLEAN = Path("/home/user/data/clean_data.csv")
  _RESULTS = Path("/home/user/results.txt")


  def _clean_lines():
      return [l for l in Path("/home/user/data/raw_data.csv").read_text().split() if "NA" not in l]


  def _check_results(lines):
      rows = [(int(f[1]), float(f[2]), float(f[3])) for f in (l.split(",") for l in lines[1:])]
      mx = sum(r[1] for r in rows) / len(rows)
      my = sum(r[2] for r in rows) / len(rows)
      want = [("Global Beta", sum((x - mx) * (y - my) for _, x, y in rows) / sum((x - mx) ** 2 for _, x, _ in rows))]
      for store in sorted({r[0] for r in rows}):
          sales = [y for s, _, y in rows if s == store]
          want.append((f"Store {store} Avg Sales", sum(sales) / len(sales)))
      assert _RESULTS.is_file(), "results.txt is missing."
      got = [l.strip() for l in _RESULTS.read_text().splitlines() if l.strip()]
      assert len(got) == len(want), "results.txt must hold the slope and one line per store."
      for line, (label, value) in zip(got, want):
          m = re.fullmatch(label + r":\s*(-?\d+\.\d\d)", line)
          assert m and abs(float(m.group(1)) - value) < 0.007, f"This line is wrong: {line}"


  def test_clean_data_keeps_the_valid_rows():
      assert _CLEAN.read_text().split() == _clean_lines()


  def test_results_txt_exists_and_accurate():
      _check_results(_clean_lines())


  def test_program_on_fresh_data(tmp_path):
      exe = str(tmp_path / "analyze")
      for flags in ([], ["-std=c++20"], ["-std=c++11"]):
          if subprocess.run(["g++", *flags, "/home/user/analyze.cpp", "-o", exe], capture_output=True).returncode == 0:
              break
      else:
          assert False, "analyze.cpp does not compile."
      saved = {p: p.read_bytes() for p in (_CLEAN, _RESULTS)}
      try:
          for stores in (3, 5):
              slope = random.uniform(8, 20)
              lines = ["ID,Store_ID,Customers,Sales,Promo"]
              for i in range(random.randint(12, 20)):
                  x = random.randint(50, 210)
                  lines.append(f"{i + 1},{i % stores + 1},{x},{slope * x + random.uniform(0, 400):.2f},{i % 2}")
              _CLEAN.write_text("\n".join(lines) + "\n")
              _RESULTS.unlink(missing_ok=True)
              subprocess.run([exe, str(_CLEAN)], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              _check_results(lines)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  def test_verify_script_rejects_bad_results():
      def status():
          return subprocess.run(["/home/user/verify_results.sh"], cwd="/home/user", capture_output=True, timeout=30).returncode

      good = _RESULTS.read_text()
      try:
          _RESULTS.write_text(re.sub(r"-?\d+\.\d+", "NaN", good, count=1))
          assert status() == 1, "The script must exit with 1 when the results hold NaN."
          _RESULTS.unlink()
          assert status() == 1, "The script must exit with 1 when the results are missing."
      finally:
          _RESULTS.write_text(good)
paths:
  input_paths:
  - /home/user/data/raw_data.csv
