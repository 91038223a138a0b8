format: 1
made_for: sha256:559ae9e0d0bfa2b3ae4e66b2ce11198a746936a3f5dd774d66e72b5f3ac29311
reason: The answers could be guessed from the tiny graph and no program was run. A new test runs the program on
  random graphs, and the answers for the handed-out graph are compared with constants.
add_to_instruction: Save your program as `/home/user/analyze.py`. It will be run again as `python3 /home/user/analyze.py`
  with other `nodes.csv` and `edges.csv` files in `/home/user/data/`, and must then write both output files for
  that graph.
add_tests: |
  def _lines(name):
      path = "/home/user/" + name
      assert os.path.isfile(path), f"{path} is missing."
      with open(path, encoding="utf-8") as f:
          return [line.strip() for line in f if line.strip()]


  def test_conflict_of_interest_output():
      assert _lines("conflict_of_interest.txt") == ["Alice Smith", "Bob Jones"]


  def test_top_nodes_output():
      assert _lines("top_nodes.txt") == ["VentureCapital Inc", "TechCorp", "StartupX"]


  def _random_graph():
      """Return a graph without parallel edges or near ties, and its two answers."""
      import random
      while True:
          people, firms = list(range(1, 10)), list(range(10, 20))
          names = {n: "".join(random.choices("abcdefghijklmnop", k=7)).title() for n in people + firms}
          edges, roles = {}, {}
          for p in people:
              x, *boards = random.sample(firms, 3)
              roles[p] = x, boards
              edges[p, x] = "CEO_of"
              edges.update({(p, y): "sits_on_board" for y in boards})
          edges.update({tuple(random.sample(firms, 2)): "invested_in" for _ in range(22)})
          hits = sorted(names[p] for p, (x, boards) in roles.items() if any((y, x) in edges for y in boards))
          out = {n: [t for s, t in edges if s == n] for n in names}
          rank = dict.fromkeys(names, 1 / len(names))
          for _ in range(100):
              new = dict.fromkeys(names, (0.15 + 0.85 * sum(rank[n] for n in names if not out[n])) / len(names))
              for s, t in edges:
                  new[t] += 0.85 * rank[s] / len(out[s])
              rank = new
          top = sorted(names, key=rank.get, reverse=True)
          if 2 <= len(hits) <= 6 and all(rank[top[i]] - rank[top[i + 1]] > 0.003 for i in range(3)):
              return names, edges, hits, [names[n] for n in top[:3]]


  def test_program_on_other_graphs():
      import subprocess, sys
      from pathlib import Path
      assert os.path.isfile("/home/user/analyze.py"), "/home/user/analyze.py is missing."
      paths = [Path("/home/user", n) for n in ("data/nodes.csv", "data/edges.csv", "conflict_of_interest.txt", "top_nodes.txt")]
      saved = {p: p.read_bytes() for p in paths if p.is_file()}
      try:
          for _ in range(3):
              names, edges, hits, top = _random_graph()
              paths[0].write_text("id,label,name\n" + "".join(f"{n},{'Person' if n < 10 else 'Company'},{s}\n" for n, s in names.items()))
              paths[1].write_text("source,target,type\n" + "".join(f"{s},{t},{k}\n" for (s, t), k in edges.items()))
              for p in paths[2:]:
                  p.unlink(missing_ok=True)
              subprocess.run([sys.executable, "/home/user/analyze.py"], cwd="/home/user", capture_output=True, timeout=90)
              assert _lines("conflict_of_interest.txt") == hits, "The conflicts are wrong for another graph."
              assert _lines("top_nodes.txt") == top, "The top nodes are wrong for another graph."
      finally:
          for p in paths:
              if p in saved:
                  p.write_bytes(saved[p])
              else:
                  p.unlink(missing_ok=True)
paths:
  unclassed_paths:
  - /home/user/data/edges.csv
  - /home/user/data/nodes.csv
