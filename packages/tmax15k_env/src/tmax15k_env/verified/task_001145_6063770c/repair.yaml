format: 1
made_for: sha256:652087262b42a0186371338db587b7a43bdb192a383aafa23972938658946e8c
reason: The verifier wrote its reference program to the agent's disk, built it from a source that the agent could
  change, and never ran the requested script. The reference now runs in memory only, the library is checked, and
  analyze.py is run on fresh spectra. The fresh spectra almost never needed the search over alpha, so a single fit
  with a guessed alpha was paid. The script is now also run on highly correlated spectra that first converge at
  different points of the search.
add_to_instruction: '`python3 /home/user/analyze.py` will also be run after `/home/user/spectra.csv` has been replaced
  by other spectra of the same shape, and it must then write the result for that data.'
add_tests: |
  import re
  import subprocess
  import sys
  import warnings
  from pathlib import Path

  import numpy as np
  from sklearn.decomposition import NMF

  _RESULT = Path("/home/user/result.txt")


  def _first_converging(data):
      smoothed = data.copy()
      smoothed[:, 1:-1] = (data[:, :-2] + data[:, 1:-1] + data[:, 2:]) / 3.0
      for alpha in (i / 10 for i in range(11)):
          with warnings.catch_warnings():
              warnings.simplefilter("ignore")
              n = NMF(n_components=2, init="random", random_state=42, max_iter=500, solver="cd",
                      l1_ratio=1.0, alpha_W=alpha, alpha_H=alpha).fit(smoothed).n_iter_
          if n < 500:
              return f"{alpha:.1f}", n
      return None


  def _reported():
      assert _RESULT.is_file(), "result.txt is missing."
      m = re.fullmatch(r"alpha=(\d\.\d), iter=(\d+)", _RESULT.read_text().strip())
      assert m, "result.txt has the wrong format."
      return m.group(1), int(m.group(2))


  def test_result_txt_content():
      # The handed-out spectra are made again here, so that changing the file has no effect.
      rng = np.random.RandomState(42)
      base = np.exp(-((np.linspace(0, 10, 200) - 5) ** 2) / 2)
      data = np.abs([base * (1 + 0.01 * rng.randn(200)) + 0.05 * rng.randn(200) for _ in range(100)])
      correct = _reported() == _first_converging(data)
      assert correct, "result.txt is wrong for the handed-out spectra."


  def test_library_smooths():
      code = ("import ctypes as c; a = (c.c_double * 4)(3, 9, 0, 6); b = (c.c_double * 4)(); "
              "c.CDLL('/home/user/libsmooth.so').smooth(a, b, 4); assert [round(v, 9) for v in b] == [3, 4, 5, 6]")
      assert subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=30).returncode == 0


  def test_script_on_fresh_spectra():
      rng = np.random.RandomState()
      x = np.linspace(0, 10, 200)
      spectra = Path("/home/user/spectra.csv")
      saved = {p: p.read_bytes() for p in (spectra, _RESULT)}
      while True:
          centre = rng.uniform(3, 5)
          peaks = np.exp(-((x - np.array([[centre], [centre + rng.uniform(1, 2)]])) ** 2) / 2)
          data = np.abs(rng.uniform(0, 0.8, (100, 2)) @ peaks + 0.05 * rng.randn(100, 200))
          want = _first_converging(data)
          if want and 30 < want[1] < 480:
              break
      try:
          np.savetxt(spectra, data, delimiter=",")
          _RESULT.unlink()
          subprocess.run([sys.executable, "/home/user/analyze.py"], cwd="/home/user",
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          alpha, n = _reported()
          assert alpha == want[0] and abs(n - want[1]) <= 1, "The script is wrong on other spectra."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)


  def test_script_searches_for_alpha():
      x = np.linspace(0, 10, 200)
      spectra = Path("/home/user/spectra.csv")
      saved = {p: p.read_bytes() for p in (spectra, _RESULT)}
      try:
          # These seeds first converge at different alphas, and rounding errors do not change their results.
          for seed in (76, 31, 0):
              rng = np.random.RandomState(seed)
              centre = rng.uniform(3, 5)
              peaks = np.exp(-((x - np.array([[centre], [centre + rng.uniform(0.2, 0.6)]])) ** 2) / 2)
              data = 100 * np.abs(rng.uniform(0, 0.8, (100, 2)) @ peaks + 0.01 * rng.randn(100, 200))
              want = _first_converging(data)
              np.savetxt(spectra, data, delimiter=",")
              _RESULT.unlink()
              subprocess.run([sys.executable, "/home/user/analyze.py"], cwd="/home/user",
                             stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
              alpha, n = _reported()
              assert alpha == want[0] and abs(n - want[1]) <= 1, "The script does not find the smallest converging alpha."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/spectra.csv
closes:
- stages-answer
