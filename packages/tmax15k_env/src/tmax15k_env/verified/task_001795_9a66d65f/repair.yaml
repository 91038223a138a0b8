format: 1
made_for: sha256:9e3e3be8dc4578c2d5bbb3cc2d2ace7a778f5748da1842f688f55a20b5e9bf41
reason: The bootstrap had to match one random generator, which the instruction does not name. It now has a tolerance,
  and the other figures are checked too.
add_tests: |
  import collections, csv, json, re


  def test_results_json_format_and_bootstrap():
      import numpy as np
      from scipy.stats import ttest_ind

      got = json.load(open("/home/user/results.json"))
      rows = list(csv.DictReader(open("/home/user/abstracts.csv")))
      counts = [collections.Counter(re.sub("[^a-z0-9 ]", "", row["text"].lower()).split()) for row in rows]
      words = [word for word, _ in sum(counts, collections.Counter()).most_common(50)]
      matrix = np.array([[each[word] for word in words] for each in counts], float)
      matrix -= matrix.mean(axis=0)
      first = matrix @ np.linalg.svd(matrix, full_matrices=False)[2][0]
      physics, biology = (np.array([row["category"] == name for row in rows]) for name in ("Physics", "Biology"))
      means = np.array([first[physics].mean(), first[biology].mean()])
      given = np.array([got["pc1_mean_physics"], got["pc1_mean_biology"]])
      assert got["vocabulary_size"] == 50
      # A principal component has no sign of its own.
      assert min(abs(given - means).max(), abs(given + means).max()) < 0.002
      assert abs(got["ttest_p_value"] - ttest_ind(first[physics], first[biology], equal_var=False).pvalue) < 0.002
      cited = np.array([int(row["citations"]) for row in rows])[biology]
      resampled = np.random.default_rng(0).choice(cited, (20000, len(cited))).mean(axis=1)
      interval = np.array([got["bootstrap_ci_lower"], got["bootstrap_ci_upper"]])
      assert abs(interval - np.percentile(resampled, [2.5, 97.5])).max() < 0.06
