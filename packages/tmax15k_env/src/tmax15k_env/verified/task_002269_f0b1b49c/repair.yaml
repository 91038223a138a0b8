format: 1
made_for: sha256:46004f06dc59b7ac17617ed219f6e22bf3c4e4fcfab3d80aafb73458234deba2
reason: The script was never run, so a constant report was paid. A new test runs it on random acyclic graphs and
  compares the whole report.
add_to_instruction: Your script will also be run as `python3 /home/user/lineage.py` with other lineage data of the
  same format in `/home/user/dependencies.csv`.
add_tests: |
  def test_lineage_on_fresh_graphs():
      """The script must compute the report for other lineage graphs too."""
      import json, random, subprocess, sys
      from pathlib import Path
      src, out = Path("/home/user/dependencies.csv"), Path("/home/user/report.json")
      saved = {p: p.read_bytes() if p.exists() else None for p in (src, out)}
      pool = "Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Pi Rho Sigma Tau".split()
      try:
          for _ in range(4):
              names = random.sample(pool, random.randint(9, 12))
              # Edges only point forward in this order, so the graph has no cycle.
              order = ["Omega"] + names[2:] + ["Alpha"]
              edges = {(names[0], "Omega"): 3, (names[1], order[3]): 4}
              for i, child in enumerate(order[:-1]):
                  later = order[i + 1:i + 4]
                  for parent in random.sample(later, min(2, len(later))):
                      edges[child, parent] = random.randint(1, 30)
              dist = {"Omega": 0}
              for node in order:
                  for (child, parent), w in edges.items():
                      if child == node and node in dist:
                          dist[parent] = min(dist.get(parent, 10**9), dist[node] + w)
              rows = ["%s,%s,%d\n" % (c, p, w) for (c, p), w in edges.items()]
              random.shuffle(rows)
              src.write_text("Child,Parent,Processing_Time\n" + "".join(rows))
              out.unlink(missing_ok=True)
              r = subprocess.run([sys.executable, "/home/user/lineage.py"], cwd="/home/user",
                                 stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert r.returncode == 0, r.stderr
              report = json.loads(out.read_text())
              assert report["shortest_time"] == dist["Alpha"]
              assert report["ancestors"] == sorted(set(dist) - {"Omega"})
      finally:
          for p, data in saved.items():
              if data is None:
                  p.unlink(missing_ok=True)
              else:
                  p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/dependencies.csv
