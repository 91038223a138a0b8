format: 1
made_for: sha256:1d1ece7431c2c68495e2597cd885c6b3567cb3e85e941a7a5dbb8c2fa265004f
reason: Neither the script nor the mended package was ever run, and the tolerance was a fifth of the answer. A new
  test runs the script on random spectra and calls the package on a random signal. The answer for the given data
  is compared with a constant, to six decimals. The instruction left open whether the spectra are passed as sample
  values or as weights, and only one reading was paid; it now says which. The package fix is judged by calling the
  package, no longer by one exact import line.
add_to_instruction: Save the script as `/home/user/process_spectra.py` and write the mean with at least six decimal
  places. The script will also be run with `python3`, without arguments, after the two arrays have been replaced
  by others of the same shape. Pass the two normalized spectra directly as the `u_values` and `v_values` arguments
  of `wasserstein_distance`, without weights and without clipping negative values.
add_tests: |
  def _mean_distance(noisy, theoretical):
      from scipy.signal import savgol_filter
      from scipy.stats import wasserstein_distance
      return np.mean([wasserstein_distance(s / s.sum(), t / t.sum()) for s, t in zip(savgol_filter(noisy, 15, 3), theoretical)])

  def _check_distance(expected):
      with open('/home/user/mean_distance.txt') as f:
          assert np.isclose(float(f.read()), expected, rtol=1e-3, atol=1e-6), "The mean distance is wrong."

  def test_actual_computation_correctness():
      _check_distance(0.000049573804)

  def test_script_on_new_spectra():
      """The mended package must smooth a new signal, and the script must handle new spectra."""
      import subprocess, sys
      from pathlib import Path
      files = noisy_path, theory_path, out = [Path(p) for p in ('/app/data/noisy_spectra.npy', '/app/data/theoretical_spectra.npy', '/home/user/mean_distance.txt')]
      saved = {p: p.read_bytes() for p in files}
      rng, x = np.random.default_rng(), np.linspace(0, 10, 1000)

      def peak(low, high):
          return np.exp(-0.5 * ((x - rng.uniform(low, high, (50, 1))) / rng.uniform(0.5, 1, (50, 1))) ** 2)

      theoretical = peak(2, 4) + 0.5 * peak(6, 8)
      noisy = theoretical + rng.normal(0, rng.uniform(0.15, 0.4), theoretical.shape)
      try:
          np.save(noisy_path, noisy)
          np.save(theory_path, theoretical)
          out.unlink()
          subprocess.run([sys.executable, '/home/user/process_spectra.py'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=180)
          _check_distance(_mean_distance(noisy, theoretical))
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
      code = ('import numpy as np, spec_smooth\n'
              'from scipy.signal import savgol_filter\n'
              'signal = np.random.rand(100)\n'
              'assert np.allclose(spec_smooth.smooth(signal, window_length=15, polyorder=3), savgol_filter(signal, 15, 3))\n')
      assert subprocess.run([sys.executable, '-B', '-c', code], cwd='/app/spec_smooth', timeout=180).returncode == 0, "The package does not work."


  def test_bug_fixed():
      """The package's source must import and smooth a signal, however the bug was mended."""
      import subprocess, sys
      code = ('import numpy as np, spec_smooth\n'
              'from scipy.signal import savgol_filter\n'
              'signal = np.random.rand(60)\n'
              'assert np.allclose(spec_smooth.smooth(signal, window_length=15, polyorder=3), savgol_filter(signal, 15, 3))\n')
      assert subprocess.run([sys.executable, '-B', '-c', code], cwd='/app/spec_smooth', timeout=180).returncode == 0, "The package does not work."
paths:
  unclassed_paths:
  - /app/data/noisy_spectra.npy
  - /app/data/theoretical_spectra.npy
