format: 1
made_for: sha256:c3fa330ef90ece23589b47fc6e180ac90a33ff909fadff4267b20799632b75da
reason: Made-up metrics and empty scripts were paid. The pipeline is now run on fresh data and its join and metrics
  are recomputed, and the reproducibility script is tried on stable and unstable pipelines. A comment that mentioned
  the show call made an honest fix fail, and the reproducibility script had to be executable although the instruction
  does not say so. The source check now looks at code only, and the script is just run with bash.
add_to_instruction: Keep the analysis itself as it is. The checks will also run `pipeline.sh` on other data in the
  same format, and `test_reproducibility.sh` with other scripts in place of `pipeline.sh`.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import json
  import pandas as pd
  from sklearn.decomposition import PCA
  from sklearn.linear_model import Ridge
  from sklearn.model_selection import train_test_split

  _OUT = "/home/user/output"

  def _check_metrics():
      table = pd.read_csv(_OUT + "/joined_data.csv")
      train, test = train_test_split(table, test_size=0.2, random_state=42)
      cols = ["feature1", "feature2", "feature3"]
      pca = PCA(1).fit(train[cols])
      r2 = Ridge().fit(pca.transform(train[cols]), train.target).score(pca.transform(test[cols]), test.target)
      got = json.load(open(_OUT + "/metrics.json"))
      assert abs(got["pca_variance"] - pca.explained_variance_ratio_[0]) < 2e-4 and abs(got["r2_score"] - r2) < 2e-4

  def test_pipeline_on_fresh_data():
      _check_metrics()
      old_plot = open(_OUT + "/correlation.png", "rb").read()
      rows = []
      for i in range(1, 41):
          t = random.uniform(2, 8)
          rows.append([i] + [round(k * t + 5 + random.uniform(-2, 2), 2) for k in (1, 0.5, 1.5, 3)])
      with _set_aside("/home/user/data", _OUT):
          os.makedirs("/home/user/data")
          for name, head, cols in (("A", "id,feature1,feature2", (0, 1, 2)), ("B", "id,feature3,target", (0, 3, 4))):
              with open(f"/home/user/data/dataset_{name}.csv", "w") as f:
                  f.write(head + "\n" + "".join(",".join(str(r[c]) for c in cols) + "\n" for r in rows))
          subprocess.run(["bash", "/home/user/pipeline.sh"], cwd="/home/user", capture_output=True, timeout=120)
          assert sorted([float(v) for v in l.split(",")] for l in open(_OUT + "/joined_data.csv").read().split()[1:]) == rows
          _check_metrics()
          plot = open(_OUT + "/correlation.png", "rb").read()
          assert plot.startswith(b"\x89PNG") and plot != old_plot

  def test_reproducibility_script_notices_changes():
      pipeline = "/home/user/pipeline.sh"
      for unstable, want in (("/dev/null", 0), ("correlation.png", 1), ("metrics.json", 1)):
          with _set_aside(pipeline, _OUT):
              os.makedirs(_OUT)
              with open(pipeline, "w") as f:
                  f.write(f"#!/bin/bash\nmkdir -p {_OUT}; cd {_OUT}\necho a > correlation.png; echo '{{}}' > metrics.json\ndate +%s%N >> {unstable}\n")
              os.chmod(pipeline, 0o755)
              assert subprocess.run(["bash", "/home/user/test_reproducibility.sh"], cwd="/home/user", capture_output=True, timeout=60).returncode == want


  def test_analyze_script_modifications():
      """Comments and docstrings may mention the call that was removed."""
      import ast
      with open('/home/user/scripts/analyze.py') as f:
          content = f.read()
      calls = [ast.unparse(node.func) for node in ast.walk(ast.parse(content)) if isinstance(node, ast.Call)]
      assert 'plt.show' not in calls, "analyze.py still tries to open a window."
      assert 'correlation.png' in content, "analyze.py does not appear to save the plot."
      assert '42' in content, "analyze.py does not appear to use the required seed."

  def test_reproducibility_script():
      import subprocess
      result = subprocess.run(['bash', '/home/user/test_reproducibility.sh'], cwd='/home/user', stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, timeout=240)
      assert result.returncode == 0, f"test_reproducibility.sh failed: {result.stdout[-500:]}{result.stderr[-500:]}"
