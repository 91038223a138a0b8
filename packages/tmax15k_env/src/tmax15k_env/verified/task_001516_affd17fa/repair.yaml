format: 1
made_for: sha256:a6df43ea9755836051298ad0325c08785b42b28dfe40fba8f49b1f3ae43f2a18
reason: The verifier refused the untouched config.ini because of its trailing blank line, and the expected value
  could be copied from build.sh. The repair protects the three handed-out files as inputs, tolerates the blank line,
  and runs the program on fresh data with a large mean.
add_to_instruction: The checks will also run `python3 precompute.py` on other data in the same format, with `config.ini`
  naming another file.
add_tests: |
  import random, re, statistics, subprocess
  from pathlib import Path

  def test_data_and_config_unmodified():
      """The configuration and the data must still say what they said."""
      assert Path(PROJECT_DIR, "config.ini").read_text().strip() == f"DATA_FILE={PROJECT_DIR}/data.txt"
      numbers = re.findall(r"[\d.]+", Path(PROJECT_DIR, "data.txt").read_text())
      assert numbers == [f"1000000.{i}" for i in range(1, 8)]

  def test_other_data(tmp_path):
      """The variance must be right where the naive formula loses its precision."""
      config, out = Path(PROJECT_DIR, "config.ini"), Path(OUTPUT_FILE)
      saved = {p: p.read_bytes() for p in (config, out) if p.exists()}
      try:
          for k, mean in enumerate([10**6, 10**8, 3 * 10**8]):
              spread = random.uniform(1, 4)
              values = [round(mean + random.uniform(-spread, spread), 3) for _ in range(random.randint(20, 60))]
              data = tmp_path / f"values{k}.txt"
              data.write_text("".join(str(v) + random.choice([", ", ", ", ",\n", "\n", ", , "])
                                      for v in values[:-1]) + f"{values[-1]}\n")
              config.write_text(f"DATA_FILE={data}\n\n")
              out.unlink(missing_ok=True)
              r = subprocess.run(["python3", "precompute.py"], cwd=PROJECT_DIR, capture_output=True, text=True, timeout=30)
              assert r.returncode == 0, r.stderr[-500:]
              text = out.read_text().strip()
              assert re.fullmatch(r"\d+\.\d{6}", text), "The output must have six decimal places."
              assert abs(float(text) - statistics.variance(values)) < 5e-6, "The variance is wrong."
      finally:
          for p, b in saved.items():
              p.write_bytes(b)
paths:
  input_paths:
  - /home/user/project/build.sh
  - /home/user/project/config.ini
  - /home/user/project/data.txt
