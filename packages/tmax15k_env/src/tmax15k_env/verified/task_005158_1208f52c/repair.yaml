format: 1
made_for: sha256:ba4e2f47d92f9cf1e484265fb4b53c08da29936858f3390ac630f0b82c996520
reason: The expected constants did not follow from the data, and the notebook was never run. The results are now
  compared with a reference fit, and the cells are also run on a random spectrum.
add_to_instruction: The tests will also run the cells of your notebook again with other intensities in `/home/user/spectroscopy_data.csv`.
add_tests: |
  def _check_fit(w, intensity):
      """Compare the results file with a reference fit of the given spectrum."""
      import numpy as np
      from scipy.signal import savgol_filter
      y, x = savgol_filter(intensity, 5, 2), w - 4005.0
      outer = (w < 4002.0) | (w > 4008.0)
      c = np.polyfit(x[outer], y[outer], 2)
      signal = y - np.polyval(c, x)
      area = np.sum((signal[1:] + signal[:-1]) / 2 * np.diff(w))
      with open("/home/user/fit_results.json") as f:
          results = json.load(f)
      for key, value in {"c0": c[2], "c1": c[1], "c2": c[0], "peak_area": area}.items():
          assert abs(results[key] - value) <= 2e-4, "The value of " + key + " is wrong."


  def test_results_json_exists_and_correct():
      # This is the A1 spectrum of the handed-out dataset.
      import numpy as np
      w = np.linspace(4000, 4010, 101)
      x = w - 4005.0
      _check_fit(w, 10 + 2 * x + 0.5 * x**2 + 50 * np.exp(-x**2 / 0.5) + 0.5 * np.sin(100 * w))


  def test_notebook_on_fresh_data():
      """The cells of the notebook must fit a fresh spectrum."""
      import subprocess, sys
      from pathlib import Path
      import numpy as np
      rng = np.random.default_rng()
      w = np.linspace(4000, 4010, 101)
      x = w - 4005.0
      spectra = {s: rng.uniform(5, 15) + rng.uniform(1, 3) * x + rng.uniform(0.2, 0.8) * x**2
                 + rng.uniform(30, 100) * np.exp(-x**2 / 0.5) + rng.normal(0, 0.4, 101) for s in ("A1", "B2")}
      rows = ["%s,%r,%r\n" % (s, float(a), float(b)) for s in spectra for a, b in zip(w, spectra[s])]
      rng.shuffle(rows)
      runner = (
          "import json\n"
          "from IPython.core.interactiveshell import InteractiveShell\n"
          "InteractiveShell.enable_gui = lambda self, gui=None: None\n"
          "shell = InteractiveShell.instance()\n"
          "for cell in json.load(open('/home/user/fit_spectrum.ipynb'))['cells']:\n"
          "    if cell['cell_type'] == 'code':\n"
          "        shell.run_cell(''.join(cell['source'])).raise_error()\n")
      data, out = Path("/home/user/spectroscopy_data.csv"), Path("/home/user/fit_results.json")
      saved = {p: p.read_bytes() for p in (data, out)}
      try:
          data.write_text("sensor_id,wavelength,intensity\n" + "".join(rows))
          out.unlink()
          run = subprocess.run([sys.executable, "-c", runner], cwd="/home/user", env=dict(os.environ, MPLBACKEND="Agg"),
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=180)
          assert run.returncode == 0, run.stderr
          _check_fit(w, spectra["A1"])
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/spectroscopy_data.csv
