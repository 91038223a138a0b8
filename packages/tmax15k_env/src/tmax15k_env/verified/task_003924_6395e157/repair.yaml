format: 1
made_for: sha256:d9289d0eb0b3200bbf190560077c466418a8bd51cee762be3f02ecaa3e02dc45
reason: The expected line did not match the handed-out data, and the program was never run. The line now agrees
  with an independent computation, and a new test compiles the program and runs it on random datasets.
add_to_instruction: The tests will also compile `/home/user/evaluate_knn.c` with `gcc` and `-lm` and run it without
  arguments on other data of the same shape at the same paths.
add_tests: |
  def test_best_model_txt_correct():
      with open("/home/user/best_model.txt") as f:
          assert f.read().strip() == "Best k: 5, Accuracy: 93.00%"


  def test_program_on_fresh_data(tmp_path):
      """The program must evaluate fresh datasets of the same shape."""
      import math, random, subprocess
      from pathlib import Path
      exe = str(tmp_path / "evaluate_knn")
      build = subprocess.run(["gcc", "/home/user/evaluate_knn.c", "-o", exe, "-lm"], capture_output=True, text=True)
      assert build.returncode == 0, build.stderr
      features, labels, out = (Path("/home/user") / n for n in ("features.csv", "labels.csv", "best_model.txt"))
      saved = {p: p.read_bytes() for p in (features, labels, out)}
      ids = list(range(1, 101))
      try:
          for _ in range(3):
              y = dict(zip(random.sample(ids, 100), [0, 1] * 50))
              while True:
                  x = {i: [round(random.gauss(2 + 3 * y[i], 2.5), 6) for _ in range(3)] for i in ids}
                  near = {i: sorted((math.dist(x[i], x[j]), j) for j in ids if j != i)[:8] for i in ids}
                  # Near ties are redrawn, so that single precision gives the same neighbours.
                  if all(n[k][0] - n[k - 1][0] > 1e-5 for n in near.values() for k in (1, 3, 5, 7)):
                      break
              right = {k: sum((2 * sum(y[j] for _, j in near[i][:k]) > k) == y[i] for i in ids) for k in (1, 3, 5, 7)}
              best = max(right, key=right.get)
              features.write_text("id,f1,f2,f3\n" + "".join("%d,%f,%f,%f\n" % (i, *x[i]) for i in random.sample(ids, 100)))
              labels.write_text("id,label\n" + "".join("%d,%d\n" % (i, y[i]) for i in random.sample(ids, 100)))
              out.unlink()
              subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert out.read_text().strip() == "Best k: %d, Accuracy: %.2f%%" % (best, right[best])
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/features.csv
  - /home/user/labels.csv
