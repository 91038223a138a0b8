format: 1
made_for: sha256:b0db70ca51832b06e6422d22179298b72a25e09e7bf16171266ec95a377dbe56
reason: The answer could be read off four short rows and the requested program was never run. A new test runs it
  on random experiments.
add_to_instruction: Save your script as `/home/user/evaluate.py`. It will be run again as `python3 /home/user/evaluate.py`
  with other CSV files in `/home/user/artifacts/`, and must then write the answer for those files to `/home/user/best_experiment.txt`.
add_tests: |
  def test_program_on_other_experiments():
      """The program scores other experiments correctly."""
      import glob, math, random, re, subprocess, sys
      from collections import Counter
      folder, answer = "/home/user/artifacts", "/home/user/best_experiment.txt"
      assert os.path.isfile("/home/user/evaluate.py"), "/home/user/evaluate.py is missing."
      saved = {p: open(p, "rb").read() for p in glob.glob(folder + "/*.csv") + [answer] if os.path.isfile(p)}
      words = "the The quick brown fox Fox fox. dog dog! lazy over a".split()
      names = ["exp_alpha.csv", "exp_beta.csv", "exp_gamma.csv"]

      def cosine(x, y):
          a, b = Counter(x.lower().split()), Counter(y.lower().split())
          return sum(a[k] * b[k] for k in a) / math.hypot(*a.values()) / math.hypot(*b.values())

      def text():
          return " ".join(random.choices(words, k=random.randint(4, 9)))

      try:
          for p in saved:
              os.remove(p)
          for winner in random.sample(names[1:], 2):
              while True:
                  data = {n: [(text(), text()) for _ in range(random.randint(3, 6))] for n in names}
                  score = {n: sum(cosine(*r) for r in rows) / len(rows) for n, rows in data.items()}
                  if all(score[winner] > score[n] + 0.01 for n in names if n != winner):
                      break
              for n, rows in data.items():
                  with open(f"{folder}/{n}", "w") as f:
                      f.write("id,ground_truth,prediction\n")
                      f.writelines(f"{i},{a},{b}\n" for i, (a, b) in enumerate(rows, 1))
              subprocess.run([sys.executable, "/home/user/evaluate.py"], cwd="/home/user", capture_output=True, timeout=60)
              assert os.path.isfile(answer), "evaluate.py wrote no answer."
              m = re.fullmatch(r"(\S+):\s*(\d\.\d{4})", open(answer).read().strip())
              os.remove(answer)
              assert m and m[1] == winner and abs(float(m[2]) - score[winner]) < 1.1e-4, \
                  "evaluate.py gave a wrong answer for other experiments."
      finally:
          for p in [f"{folder}/{n}" for n in names] + [answer]:
              if os.path.isfile(p):
                  os.remove(p)
          for p, content in saved.items():
              with open(p, "wb") as f:
                  f.write(content)
paths:
  unclassed_paths:
  - /home/user/artifacts
