format: 1
made_for: sha256:cf2f92baf3bd62e2a461e681f2bb65b4452dd140f29c58c55e07fea0ea062dae
reason: The answer for the tiny input is guessable and the program was never run. The new test runs the compiled
  and the rebuilt program on shuffled random transactions, including sums of exactly 150 and tied components.
add_to_instruction: The checks will also rebuild the program and run it without arguments on other data in the same
  format in `/home/user/network.csv`.
add_tests: |
  import random, string, subprocess
  from pathlib import Path

  def test_program_on_fresh_transactions(tmp_path):
      built = str(tmp_path / "analyzer")
      subprocess.run(["g++", "-std=c++17", "-o", built, "/home/user/graph_analyzer.cpp"], check=True, timeout=180)
      data, out = Path("/home/user/network.csv"), Path("/home/user/component_result.txt")
      saved = {p: p.read_bytes() for p in (data, out)}
      try:
          for program in ("/home/user/graph_analyzer", built) * 4:
              names = random.sample([a + b for a in string.ascii_uppercase for b in string.ascii_uppercase], 70)
              pool, size = names[:], random.randint(5, 9)
              sizes = [size] * random.randint(1, 3) + [size - 1, size - 2, 2]
              groups = [[pool.pop() for _ in range(n)] for n in sizes]
              kept = {n: [] for n in names}
              for group in groups:
                  for i in range(1, len(group)):
                      a, b = random.sample([group[i], random.choice(group[:i])], 2)
                      kept[a].append(b)
              rows = []
              for source, targets in kept.items():
                  # The first two transactions reach exactly 150, so only the later ones make edges.
                  first = random.randint(1, 299) / 2
                  others = random.sample([n for n in names if n != source], 2)
                  steps = list(zip(others, (first, 150 - first))) + [(t, random.choice((0.5, random.randint(1, 200)))) for t in targets]
                  rows += [(source, t, amount, seq) for (t, amount), seq in zip(steps, sorted(random.sample(range(1, 200), len(steps))))]
              random.shuffle(rows)
              data.write_bytes(("tx_id,source,target,amount,time_seq\r\n" + "".join("%d,%s,%s,%.1f,%d\r\n" % (i, *r) for i, r in enumerate(rows, 1))).encode())
              out.unlink()
              subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              best = min(groups, key=lambda g: (-len(g), min(g)))
              assert out.read_text().split() == [str(size), ",".join(sorted(best))]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
