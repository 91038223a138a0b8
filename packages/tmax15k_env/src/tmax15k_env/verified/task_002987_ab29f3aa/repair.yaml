format: 1
made_for: sha256:c5b1dd2f4e7b4de9533422b84e37d72ba22206623b3ec34b2127a270eca371d8
reason: The query was run only on the six handed-out links and the path script was never run, so constants and an
  empty file were paid. The query is now run on random networks with ties, and the script on random graphs, where
  any cheapest path is accepted.
add_to_instruction: The checks will also run `fixed_query.sql` on other databases with the same schema, and will
  run `python3 /home/user/solve_path.py` after replacing `/home/user/graph.json` with other graphs of the same format.
add_tests: |
  def _fresh_network():
      """Return server names, all links, and the two best links of each source."""
      import random
      names = ["Start", "End"] + [f"N{n}" for n in random.sample(range(10, 100), 18)]
      random.shuffle(names)
      links, top = [], []
      for source in names:
          targets = random.sample([n for n in names if n != source], random.randint(1, 5))
          own = [(source, t, float(random.choice([100, 200, 500, 800, 1000, 10000]))) for t in targets]
          links += own
          top += sorted(own, key=lambda e: (-e[2], e[1]))[:2]
      random.shuffle(links)
      random.shuffle(top)
      return names, links, top


  def test_query_on_other_data():
      import sqlite3
      with open("/home/user/fixed_query.sql") as f:
          query = f.read()
      for _ in range(10):
          names, links, top = _fresh_network()
          ids = {name: i for i, name in enumerate(names, 1)}
          conn = sqlite3.connect(":memory:")
          conn.execute("CREATE TABLE servers (id INTEGER PRIMARY KEY, name TEXT)")
          conn.execute("CREATE TABLE links (source_id INTEGER, target_id INTEGER, bandwidth REAL)")
          conn.executemany("INSERT INTO servers VALUES (?, ?)", [(i, n) for n, i in ids.items()])
          conn.executemany("INSERT INTO links VALUES (?, ?, ?)", [(ids[s], ids[t], b) for s, t, b in links])
          cursor = conn.execute(query)
          columns = [d[0].lower() for d in cursor.description]
          rows = [dict(zip(columns, row)) for row in cursor]
          conn.close()
          got = sorted((r["source"], r["target"], float(r["bandwidth"])) for r in rows)
          assert got == sorted(top), "The query gives wrong rows for another network."


  def _cheapest(edges, weight):
      best = {"Start": (0.0, ["Start"])}
      for _ in range(20):
          for s, t, b in edges:
              if s in best and (t not in best or best[s][0] + weight(b) < best[t][0]):
                  best[t] = (best[s][0] + weight(b), best[s][1] + [t])
      return best.get("End")


  def test_solver_on_other_graphs():
      import json, subprocess
      from pathlib import Path
      graph, result = Path("/home/user/graph.json"), Path("/home/user/result.json")
      saved = {p: p.read_bytes() for p in (graph, result)}
      try:
          for _ in range(5):
              # Choose a graph in which the cheapest route is not the one with the fewest hops.
              while True:
                  edges = _fresh_network()[2]
                  best = _cheapest(edges, lambda b: 10000.0 / b)
                  if best and len(best[1]) > len(_cheapest(edges, lambda b: 1)[1]):
                      break
              graph.write_text(json.dumps([{"source": s, "target": t, "bandwidth": b} for s, t, b in edges]))
              result.unlink(missing_ok=True)
              subprocess.run(["python3", "/home/user/solve_path.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert result.is_file(), "solve_path.py did not write result.json."
              got = json.loads(result.read_text())
              path, costs = got["path"], {(s, t): 10000.0 / b for s, t, b in edges}
              hops = list(zip(path, path[1:]))
              assert hops and (path[0], path[-1]) == ("Start", "End") and all(h in costs for h in hops), "The path is not a route from Start to End."
              assert abs(sum(costs[h] for h in hops) - best[0]) < 1e-6, "The path is not a cheapest one."
              assert abs(got["cost"] - best[0]) < 0.011, "The cost is wrong."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
