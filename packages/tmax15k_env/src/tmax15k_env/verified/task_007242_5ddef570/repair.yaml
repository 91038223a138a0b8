format: 1
made_for: sha256:232ba213c36213e443064f067b02ee6e9a20704cd715dc36776b16a5e6eb19cf
reason: The stored interval does not fit the dataset, and scikit-learn is not in the image. The interval is now
  recomputed from the protected input, and the instruction allows an equivalent PCA in numpy.
add_to_instruction: If scikit-learn cannot be installed, compute the same PCA (centered, not scaled) with numpy.
remove_tests:
- test_pca_ci_content
add_tests: |
  import os

  def test_interval_matches_the_bootstrap():
      import numpy as np
      import pandas as pd

      assert os.path.isfile("/home/user/analyze.py")
      df = pd.read_csv("/home/user/dataset.csv")
      df["f1"] = df["f1"].fillna(df["f1"].median()).astype(int)
      df = df.astype(float)
      ratios = []
      for i in range(1000):
          sample = df.sample(frac=1, replace=True, random_state=i).to_numpy()
          variances = np.linalg.eigvalsh(np.cov(sample, rowvar=False))
          ratios.append(variances[-1] / variances.sum())
      with open("/home/user/pca_ci.txt") as f:
          got = [float(v) for v in f.read().split(",")]
      assert len(got) == 2
      assert np.allclose(got, np.percentile(ratios, [2.5, 97.5]), rtol=0, atol=1e-4), "The interval is wrong."
paths:
  input_paths:
  - /home/user/dataset.csv
