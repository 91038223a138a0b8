format: 1
made_for: sha256:b555b2174f3d3a177b10eab345b8eb8ee553a4119d8e722efa0f40f7e14c242e
reason: The expected constants did not follow from the described procedure. They are now computed by a reference,
  and the repaired script is also run on random documents.
add_to_instruction: The fixed script will be run again as `python3 /home/user/evaluate.py` with other documents
  in `/home/user/data.csv`, and must write `/home/user/results.json` for them.
add_tests: |
  import json

  _DOCUMENTS = {
      "Control": ["machine learning models need careful tuning", "data pipelines extract transform and load",
                  "automated processes save time", "we build models for data science", "pipelines are crucial for engineering"],
      "Treatment": ["automated machine learning pipelines are the future", "automl pipelines improve efficiency",
                    "machine learning automation is key", "building pipelines for automated learning",
                    "we love automated machine learning pipelines"],
  }


  def _similarities(texts):
      import math
      docs = [t.split() for t in texts]
      idf = {w: math.log((1 + len(docs)) / (1 + sum(w in d for d in docs))) + 1 for doc in docs for w in doc}

      def embed(words):
          v = [words.count(w) * idf[w] for w in idf]
          return [x / (math.hypot(*v) or 1) for x in v]

      query = embed("automated machine learning pipelines".split())
      return [sum(a * b for a, b in zip(query, embed(d))) for d in docs]


  def _check_results(documents):
      from statistics import mean, variance
      from scipy.special import stdtr
      a, b = (_similarities(documents[g]) for g in ("Control", "Treatment"))
      va, vb = variance(a) / len(a), variance(b) / len(b)
      t = (mean(a) - mean(b)) / (va + vb) ** 0.5
      df = (va + vb) ** 2 / (va ** 2 / (len(a) - 1) + vb ** 2 / (len(b) - 1))
      expected = {"control_mean_similarity": mean(a), "treatment_mean_similarity": mean(b), "t_statistic": t, "p_value": 2 * stdtr(df, -abs(t))}
      assert os.path.isfile("/home/user/results.json"), "results.json is missing."
      with open("/home/user/results.json") as f:
          results = json.load(f)
      for key, value in expected.items():
          assert abs(results[key] - value) <= 1e-3, f"The value of {key} is wrong."


  def test_results_json_exists_and_correct():
      _check_results(_DOCUMENTS)


  def test_script_on_other_documents():
      import random, subprocess
      from pathlib import Path
      data, out = Path("/home/user/data.csv"), Path("/home/user/results.json")
      saved = {p: p.read_bytes() for p in (data, out) if p.is_file()}
      words = "automated machine learning pipelines data models build tuning science future".split()
      documents = {g: [" ".join(random.choices(words, k=random.randint(4, 7))) for _ in range(8)] for g in _DOCUMENTS}
      rows = [(g, t) for g in documents for t in documents[g]]
      try:
          data.write_text("id,group,text\n" + "".join(f"{i},{g},{t}\n" for i, (g, t) in enumerate(rows, 1)))
          out.unlink(missing_ok=True)
          subprocess.run(["python3", "/home/user/evaluate.py"], cwd="/home/user", capture_output=True, timeout=180)
          _check_results(documents)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/data.csv
