format: 1
made_for: sha256:48413d1d242374aa613d300f48edd3cfc8c9e1695d9f100795278709dbbdfb85
reason: The tolerance of 0.01 paid guessed variance ratios and a base-rate score. The pipeline is now recomputed
  from the input and compared to four decimal places, allowing the usual definitions of a percentile.
remove_tests:
- test_report_json_structure_and_values
add_tests: |
  import json

  def test_report_matches_the_pipeline():
      import numpy as np
      import pandas as pd
      from sklearn.decomposition import PCA
      from sklearn.naive_bayes import GaussianNB
      from sklearn.preprocessing import StandardScaler

      with open("/home/user/report.json") as f:
          report = json.load(f)
      got = [report["imputed_cpu_median"], *report["pca_explained_variance_ratio"], report["brier_score"]]
      assert len(got) == 4 and all(isinstance(v, (int, float)) for v in got)
      data = pd.read_csv("/home/user/system_metrics.csv")
      crashed = data.pop("crashed").to_numpy()
      medians = data.median()
      filled = data.fillna(medians).astype(float)
      accepted = []
      for method in ("linear", "lower", "higher"):
          capped = np.minimum(filled.to_numpy(), filled.quantile(0.99, interpolation=method).to_numpy())
          pca = PCA(n_components=2, random_state=42)
          z = pca.fit_transform(StandardScaler().fit_transform(capped))
          p = GaussianNB().fit(z, crashed).predict_proba(z)[:, 1]
          accepted.append([medians["cpu_usage"], *pca.explained_variance_ratio_, np.mean((p - crashed) ** 2)])
      assert any(np.allclose(got, want, rtol=0, atol=1.1e-4) for want in accepted), "The report does not match the pipeline."
