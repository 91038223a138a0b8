format: 1
made_for: sha256:f6e4fb41ef9a7de8515b6b641be3be47f1f2b76bc19536f211345895369aa4d9
reason: Seven logs came in a fixed order, and any file passed as the plot. The filter now gets fresh shuffled logs
  under neutral names, and the plotting script is run again and must draw a real picture.
add_to_instruction: The checks will run `python3 /home/user/plot_results.py` again in a fresh headless process.
remove_tests:
- test_adversarial_corpus_filtering
add_tests: |
  import json, os, random, subprocess
  from pathlib import Path

  def test_plot_script_draws_headless():
      import numpy as np
      from PIL import Image
      plot = Path("/home/user/artifact_plot.png")
      saved = plot.read_bytes()
      try:
          plot.unlink()
          subprocess.run(["python3", "/home/user/plot_results.py"], cwd="/home/user", check=True, timeout=120)
          with Image.open(plot) as image, Image.open("/app/experiment_metadata.png") as screenshot:
              assert image.size != screenshot.size, "The plot is a copy of the screenshot."
              assert np.asarray(image.convert("L")).std() > 1, "The plot is blank."
      finally:
          plot.write_bytes(saved)

  def test_filter_on_fresh_logs(tmp_path):
      def between(a, b):
          return round(random.uniform(a, b), 3)
      cases = []
      for _ in range(4):
          x = between(0.1, 0.8)
          cases += [(c, 0) for c in ({}, {}, {"p_value": 0.0}, {"p_value": 1.0}, {"ci_lower": x, "ci_upper": x}, {"similarity_score": 0.75})]
          cases += [(c, 1) for c in ({"p_value": between(-0.5, -0.001)}, {"p_value": between(1.001, 1.5)}, {"p_value": 1.001},
                                     {"ci_lower": round(x + between(0.001, 0.1), 3), "ci_upper": x},
                                     {"similarity_score": 0.749}, {"similarity_score": between(0.1, 0.748)})]
      random.shuffle(cases)
      for change, code in cases:
          log = {"run_id": "exp_" + os.urandom(random.randint(2, 8)).hex(), "p_value": between(0, 1), "ci_lower": between(-0.2, 0.5),
                 "ci_upper": between(0.55, 1), "similarity_score": between(0.751, 1), **change}
          path = tmp_path / (os.urandom(6).hex() + ".json")
          path.write_text(json.dumps(log))
          r = subprocess.run(["python3", "/home/user/filter_logs.py", str(path)], capture_output=True, timeout=30)
          assert r.returncode == code, f"Wrong verdict for {log}."
paths:
  editable_paths:
  - /home/user/plot_results.py
  unclassed_paths:
  - /app/logs/clean
  - /app/logs/evil
