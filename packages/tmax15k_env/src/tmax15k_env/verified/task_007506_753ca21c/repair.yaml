format: 1
made_for: sha256:f0a781ed955707c4e236f0e248b765e2933ea39f6bf224a001efe348bccc14f1
reason: The script was never run. A new test runs it on random experiments, and the answer for the original data
  is held as a constant because the test now rewrites the input files.
add_to_instruction: The tests will also put other data of the same format in the six CSV files and run `/home/user/analyze.sh`
  again without arguments; it must then write the output file for that data.
add_tests: |
  def test_best_candidates_output():
      with open("/home/user/best_candidates.txt") as f:
          assert [line.strip() for line in f if line.strip()] == ["cand_4.csv 0.9901", "cand_1.csv 0.9779"]

  def test_script_on_fresh_experiments():
      """The script must rank experiments that it has not seen."""
      import random, re, subprocess
      from pathlib import Path
      folder, out = Path("/home/user/experiments"), Path("/home/user/best_candidates.txt")
      names = ["baseline.csv"] + [f"cand_{i}.csv" for i in range(1, 6)]
      saved = {p: p.read_bytes() for p in [out] + [folder / n for n in names] if p.exists()}
      try:
          for _ in range(2):
              while True:
                  base = [round(math.exp(-e / 20) + random.gauss(0, 0.05), 4) for e in range(1, 101)]
                  kinds = random.sample([(1, 0.08), (0.5, 0.08), (1, 0.4), (-1, 0.02), (0, 1)], 5)
                  series = [base] + [[round(a * v + random.gauss(0, s), 4) for v in base] for a, s in kinds]
                  ranked = sorted(((pearson_corr(base[1::2], s[1::2]), n) for n, s in zip(names[1:], series[1:])), reverse=True)
                  if min(ranked[0][0] - ranked[1][0], ranked[1][0] - ranked[2][0]) > 0.01:
                      break
              for n, s in zip(names, series):
                  (folder / n).write_text("epoch,loss\n" + "".join(f"{e},{v:.4f}\n" for e, v in enumerate(s, 1)))
              out.unlink(missing_ok=True)
              subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert out.is_file(), "The script did not write the output file."
              got = [line.split() for line in out.read_text().splitlines() if line.strip()]
              assert [g[0] for g in got] == [n for _, n in ranked[:2]]
              for (_, text), (r, _) in zip(got, ranked):
                  assert re.fullmatch(r"\d\.\d{4}", text) and abs(float(text) - r) < 1.1e-4
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/experiments/baseline.csv
  - /home/user/experiments/cand_1.csv
  - /home/user/experiments/cand_2.csv
  - /home/user/experiments/cand_3.csv
  - /home/user/experiments/cand_4.csv
  - /home/user/experiments/cand_5.csv
