format: 1
made_for: sha256:b3071ad53f9c354b8afe45b717b3c6d5045026c85d84aa1cb6eeec38fa50e16e
reason: Only row counts were checked. The tests now check the refined cells, the new points and the distance, without
  fixing the order of random draws, and run the script on fresh data.
add_to_instruction: Save your script as `/home/user/refine.py`. It will be run again as `python3 /home/user/refine.py`
  with other points in `/home/user/initial_data.csv`, and must write both output files for them.
add_tests: |
  import csv, json, subprocess
  from collections import Counter
  from pathlib import Path
  import numpy as np


  def _cells(points):
      return np.minimum((points[:, 0] * 4).astype(int), 3) * 4 + np.minimum((points[:, 1] * 4).astype(int), 3)


  def _check_refinement(original):
      report = json.loads(Path("/home/user/report.json").read_text())
      final = np.loadtxt("/home/user/refined_data.csv", delimiter=",", skiprows=1)
      refined, cells = report["refined_subdomains"], _cells(original)
      assert report["final_point_count"] == len(final) == len(original) + 50 * len(refined), "The point count is wrong."
      for k in range(16):
          values = original[cells == k, 2]
          width = 3.92 * values.std() / len(values) ** 0.5
          # A width close to the threshold may fall either way, depending on the order of the random draws.
          if abs(width - 0.2) > 0.025:
              assert (k in refined) == (width > 0.2), "The wrong sub-domains were refined."
      same = np.abs(final[:, None] - original[None]).max(axis=2) < 1e-5
      assert same.any(axis=0).all(), "Original points are missing."
      new = final[~same.any(axis=1)]
      assert Counter(_cells(new).tolist()) == {k: 50 for k in refined}, "Each refined sub-domain needs 50 new points."
      for k in refined:
          points, values = new[_cells(new) == k], original[cells == k, 2]
          offsets = points[:, :2] * 4 - divmod(k, 4)
          assert offsets.min() >= 0 and offsets.max() <= 1 and offsets.std(axis=0).min() > 0.15, "The new points are not spread over their cell."
          assert np.abs(points[:, 2, None] - values).min(axis=1).max() < 1e-5, "New values must come from the same sub-domain."
          assert len(set(points[:, 2])) > 3, "The new values were not sampled."
      a, b = np.sort(original[:, 2]), np.sort(final[:, 2])
      grid = np.sort(np.r_[a, b])
      gap = np.searchsorted(a, grid[:-1], "right") / len(a) - np.searchsorted(b, grid[:-1], "right") / len(b)
      assert abs(report["wasserstein_distance"] - np.abs(gap) @ np.diff(grid)) < 2e-4, "The Wasserstein distance is wrong."


  def test_refinement_of_the_given_data():
      rng = np.random.RandomState(10)
      x, y = rng.uniform(0, 1, 400), rng.uniform(0, 1, 400)
      noise = rng.normal(0, 0.1, 400)
      for mask, scale in (((x > 0.75) & (y > 0.75), 0.8), ((x < 0.25) & (y > 0.75), 0.6)):
          noise[mask] += rng.normal(0, scale, mask.sum())
      _check_refinement(np.c_[x, y, np.sin(2 * np.pi * x) * np.cos(2 * np.pi * y) + noise])


  def test_script_on_other_data():
      assert os.path.isfile("/home/user/refine.py"), "/home/user/refine.py is missing."
      paths = [Path("/home/user", n) for n in ("initial_data.csv", "refined_data.csv", "report.json")]
      saved = {p: p.read_bytes() for p in paths if p.is_file()}
      rng = np.random.default_rng()
      widths = rng.permutation([0.08, 0.14, 0.28, 0.5] * 4)
      parts = []
      for k in range(16):
          noise = rng.normal(size=25)
          values = rng.uniform(-0.6, 0.6) + noise / noise.std() * widths[k] * 5 / 3.92
          parts.append(np.c_[(rng.uniform(0.001, 0.999, (25, 2)) + divmod(k, 4)) / 4, values])
      data = rng.permutation(np.vstack(parts))
      try:
          for p in saved:
              p.unlink()
          np.savetxt(paths[0], data, fmt="%.15f", delimiter=",", header="x,y,value", comments="")
          subprocess.run(["python3", "/home/user/refine.py"], cwd="/home/user", capture_output=True, timeout=180)
          assert paths[1].is_file() and paths[2].is_file(), "refine.py did not write its outputs."
          _check_refinement(data)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/initial_data.csv
