format: 1
made_for: sha256:68cf6f7b9c499ea62c9cfc0405e191a9643094085f54bf80b02e9c4484fd3abe
reason: The script was never run and the five links could be judged by eye, so a typed-in plan was paid. The script
  is now rerun on random backups and topologies.
add_to_instruction: Save the script as `/home/user/plan_transfer.py`. The checks will run it again with `python3`
  and no arguments, with other data of the same format in `backups.db` and `network_topology.json`; the backup's
  name and the destination stay the same.
add_tests: |
  def test_script_on_fresh_networks():
      """The script must find the fastest route for a random backup in a random directed network."""
      import json, math, os, random, sqlite3, subprocess
      from contextlib import closing
      from pathlib import Path

      home = Path("/home/user")
      script, db, topology, out = (home / n for n in ("plan_transfer.py", "backups.db", "network_topology.json", "transfer_plan.json"))
      assert script.is_file(), "plan_transfer.py is missing."
      name, goal = "auth_db_snapshot_2023", "ap-northeast-1"

      def case(size):
          # Networks are drawn until the best route has several links and is not the one with the fewest.
          while True:
              nodes = ["node-" + os.urandom(3).hex() for _ in range(13)] + [goal]
              links = {tuple(random.sample(nodes, 2)): (random.randint(10, 400), random.choice([20, 50, 100, 250, 500, 1000])) for _ in range(40)}
              cost = {e: latency + size / bandwidth * 1000 for e, (latency, bandwidth) in links.items()}
              best, hops = {nodes[0]: (0, 0)}, {nodes[0]: 0}
              for _ in nodes:
                  for (a, b), w in cost.items():
                      if a in best:
                          best[b] = min(best.get(b, (math.inf, 0)), (best[a][0] + w, best[a][1] + 1))
                          hops[b] = min(hops.get(b, math.inf), hops[a] + 1)
              if goal in best and best[goal][1] >= 3 and best[goal][1] > hops[goal]:
                  return nodes, links, cost, best[goal][0]

      saved = {p: p.read_bytes() for p in (db, topology, out) if p.exists()}
      try:
          for size in (random.randint(10, 60), random.randint(100, 900), random.randint(1000, 4000), random.randint(6000, 20000)):
              nodes, links, cost, best = case(size)
              rows = [(name, size, nodes[0]), ("metrics_db_2023", size * 3, nodes[1]), ("auth_db_snapshot_2022", size * 2, nodes[2])]
              with closing(sqlite3.connect(db)) as conn:
                  conn.execute("DELETE FROM backups")
                  conn.executemany("INSERT INTO backups (name, size_mb, current_node) VALUES (?, ?, ?)", random.sample(rows, 3))
                  conn.commit()
              topology.write_text(json.dumps({"edges": [{"source": a, "target": b, "latency_ms": latency, "bandwidth_mbps": bandwidth}
                                                        for (a, b), (latency, bandwidth) in links.items()]}))
              out.unlink(missing_ok=True)
              run = subprocess.run(["python3", str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
              assert out.is_file(), "The script wrote no plan. " + run.stderr[-500:]
              plan = json.loads(out.read_text())
              assert set(plan) == {"backup_name", "path", "total_time_ms"} and plan["backup_name"] == name
              path = plan["path"]
              assert (path[0], path[-1]) == (nodes[0], goal), "The route has the wrong ends."
              assert abs(sum(cost.get(e, math.inf) for e in zip(path, path[1:])) - best) < 1e-3, "The route is not the fastest."
              assert abs(plan["total_time_ms"] - best) <= 0.1, "The total time is wrong."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
