format: 1
made_for: sha256:dd75e83d17e8a7c53b41c52e1d3a89b25e8285ee739d97e9f7ee817f1fb8b4e8
reason: The verifier compared the result with a truth file that is never made and that the agent could write. The
  new test fits the curves itself from the protected input.
remove_tests:
- test_qpcr_col_max_r
add_tests: |
  def test_column_maxima_match_the_fits():
      import numpy as np
      from scipy.optimize import curve_fit
      data = np.loadtxt("/home/user/qpcr_data.csv", delimiter=",")
      assert data.shape == (96, 40)
      rates = [curve_fit(lambda x, a, r: a * np.exp(r * x), np.arange(5, 16), row[4:15], p0=(10, 0.2))[0][1] for row in data]
      want = np.reshape(rates, (8, 12)).max(axis=0)
      with open("/home/user/col_max_r.txt") as f:
          got = [float(v) for v in f.read().strip().split(",")]
      assert len(got) == 12, "Twelve values are expected."
      for g, w in zip(got, want):
          assert abs(g - round(g, 4)) < 1e-9, "The values must be rounded to four places."
          assert abs(g - w) < 1e-4, "A column maximum is wrong."
paths:
  input_paths:
  - /home/user/sequence.txt
  - /home/user/qpcr_data.csv
closes:
- missing-truth
