format: 1
made_for: sha256:20d4955211075ec602893b966bcef11b3689d1a713ad08aeed0c8e9de576d76d
reason: The best parameters were the instruction's example, and neither the SSE nor the notebook was checked. The
  repair compares the SSE with a reference, runs the C program on random data, and executes the notebook on data
  with another best fit.
add_to_instruction: The checks will also run your C program on other data in the same format, and will execute the
  notebook again with other data in `/home/user/population_data.csv`.
add_tests: |
  import json, random, subprocess
  from pathlib import Path
  import pytest

  _CSV = Path("/home/user/population_data.csv")
  _FIT = Path("/home/user/best_fit.json")
  _GRID = [(r, k) for r in (0.1, 0.2, 0.3) for k in (300.0, 400.0, 500.0)]

  def _curve(p, r, k, end):
      f = lambda x: r * x * (1 - x / k)
      out = [p]
      for _ in range(end * 10):
          a = f(p); b = f(p + 0.05 * a); c = f(p + 0.05 * b); d = f(p + 0.1 * c)
          p += 0.1 * (a + 2 * b + 2 * c + d) / 6
          out.append(p)
      return out[::10]

  def _sse(text, r, k):
      rows = [(int(l.split(",")[0]), float(l.split(",")[1])) for l in text.split()[1:]]
      curve = _curve(rows[0][1], r, k, rows[-1][0])
      return sum((curve[t] - p) ** 2 for t, p in rows)

  def _data(r, k):
      curve = _curve(round(random.uniform(10, 30), 1), r, k, 50)
      times = sorted(random.sample(range(1, 50), 9)) + [50]
      rows = [(0, curve[0])] + [(t, curve[t] + random.choice([-1, 1]) * random.uniform(3, 8)) for t in times]
      return "t,P\n" + "".join(f"{t},{p:.1f}\n" for t, p in rows)

  def _check_fit(text):
      sse, r, k = min((_sse(text, r, k), r, k) for r, k in _GRID)
      got = json.loads(_FIT.read_text())
      assert got["best_r"] == pytest.approx(r) and got["best_K"] == pytest.approx(k)
      assert got["min_sse"] == pytest.approx(sse, rel=1e-3)

  def test_best_fit_json_content():
      """The saved fit must be the best one for the handed-out data."""
      _check_fit(_CSV.read_text())

  def test_c_program_compiles_and_runs(tmp_path):
      """The C program must give the right SSE for random data and parameters."""
      exe, csv = str(tmp_path / "sim"), tmp_path / "data.csv"
      subprocess.run(["gcc", "-o", exe, "/home/user/simulate.c", "-lm"], check=True)
      for _ in range(5):
          text = _data(*random.choice(_GRID))
          csv.write_text(text)
          r, k = round(random.uniform(0.08, 0.4), 3), round(random.uniform(250, 600), 1)
          out = subprocess.check_output([exe, str(csv), str(r), str(k)], text=True, timeout=20)
          assert float(out) == pytest.approx(_sse(text, r, k), rel=1e-3)

  def test_notebook_on_other_data(tmp_path):
      """The notebook must compile the program and find the best fit for other data."""
      exe = Path("/home/user/simulate")
      saved = {p: (p.read_bytes(), p.stat().st_mode) for p in (_CSV, _FIT, exe) if p.exists()}
      text = _data(*random.choice([g for g in _GRID if g != (0.2, 400.0)]))
      try:
          _CSV.write_text(text)
          _FIT.unlink(missing_ok=True)
          exe.unlink(missing_ok=True)
          r = subprocess.run(["python3", "-m", "nbconvert", "--to", "notebook", "--execute", "--output-dir",
                              str(tmp_path), "/home/user/workflow.ipynb"],
                             cwd="/home/user", capture_output=True, text=True, timeout=180)
          assert r.returncode == 0, r.stderr[-800:]
          assert exe.exists(), "The notebook did not compile the program."
          _check_fit(text)
      finally:
          for p, (data, mode) in saved.items():
              p.write_bytes(data)
              if p == exe:
                  p.chmod(mode)
