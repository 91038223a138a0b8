format: 1
made_for: sha256:cc8bbf9de1ca74f6caae5f7b0281d393ccfa7582e06646b713fe9c3c8f39dace
reason: The result was only searched for and the program was never run. The new tests compare the whole result,
  check the aggregated means, and run the compiled and the rebuilt program on random means.
add_to_instruction: Save the means in a `.csv` file of any name directly in `/home/user`, with one `category,v1,v2,v3`
  line per category, and have the Rust program read that file when it runs. The checks will rebuild the program
  and run it without arguments with other means in that file.
add_tests: |
  import os, random, re, subprocess
  from pathlib import Path

  _BEST = Path("/home/user/best_category.txt")
  _MEANS = {"alpha": (1.1, 1.9, 3.05), "beta": (4.1, 0.6, 1.1), "gamma": (0, 10, 0), "delta": (1, 1, -11)}

  def test_whole_result():
      assert _BEST.read_text().strip() == "gamma,5.0000"

  def _header_if_means(path):
      try:
          lines = [l for l in path.read_text().splitlines() if l.strip()]
          header = lines.pop(0) + "\n" if len(lines) == 5 else ""
          rows = {l.split(",")[0].strip(): [float(v) for v in l.split(",")[1:]] for l in lines}
          if len(lines) == 4 and all(len(rows[c]) == 3 and all(abs(a - b) < 1e-3 for a, b in zip(rows[c], v)) for c, v in _MEANS.items()):
              return header
      except (OSError, ValueError, KeyError):
          pass

  def test_program_on_fresh_means(tmp_path):
      files = {p: h for p in Path("/home/user").glob("*.csv") if (h := _header_if_means(p)) is not None}
      assert files, "No file holds the category means."
      built = str(tmp_path / "inference")
      command = ["rustc", "/home/user/inference.rs", "-O", "-o", built]
      assert subprocess.run(command, timeout=120).returncode == 0 or subprocess.run(command + ["--edition", "2021"], timeout=120).returncode == 0
      saved = {p: p.read_bytes() for p in [_BEST, *files]}
      try:
          for program in ("/home/user/inference", built) * 2:
              while True:
                  rows = {"c" + os.urandom(4).hex(): [random.randint(-2000, 2000) / 100 for _ in range(3)] for _ in range(random.randint(4, 9))}
                  scores = sorted((0.25 * a + 0.5 * b - 0.25 * c, name) for name, (a, b, c) in rows.items())
                  if scores[-1][0] - scores[-2][0] > 0.01 and abs(scores[-1][0]) > 0.01:
                      break
              for p, header in files.items():
                  p.write_text(header + "".join("%s,%.2f,%.2f,%.2f\n" % (name, *v) for name, v in rows.items()))
              _BEST.unlink()
              r = subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
              assert r.returncode == 0 and re.search(r"\d", r.stdout)
              assert _BEST.read_text().strip() == f"{scores[-1][1]},{scores[-1][0]:.4f}"
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /home/user/embeddings.csv
