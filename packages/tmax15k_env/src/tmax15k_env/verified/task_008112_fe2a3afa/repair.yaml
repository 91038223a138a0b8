format: 1
made_for: sha256:bf3b4c2c9f37fd90798e2bac213e178b9e0dcbeed290c343357a87b0c7321714
reason: The pipeline was never run, and neither the top senders' ids nor the centrality value were checked. It is
  now run on random messages and all three outputs are compared with a reference.
add_to_instruction: The tests will also put other rows in the `communications` table and run `python3 /home/user/audit_pipeline.py`
  again.
add_tests: |
  def _read_outputs():
      with open("/home/user/top_communicators.csv", newline="") as f:
          header, *rows = [row for row in csv.reader(f) if row]
      assert header == ["department", "employee_id", "message_count"]
      with open("/home/user/highest_centrality.json") as f, open("/home/user/shortest_path.json") as g:
          return sorted((d, int(e), int(n)) for d, e, n in rows), json.load(f), json.load(g)["path"]


  def test_phase1_top_communicators_csv():
      assert _read_outputs()[0] == [("Finance", 18, 4), ("HR", 15, 5), ("IT", 8, 9), ("Sales", 3, 7)]


  def test_pipeline_on_other_messages():
      import random
      import subprocess
      from pathlib import Path
      import networkx as nx
      while True:
          ring = random.sample(range(1, 21), 20)
          messages = list(zip(ring, ring[1:] + ring[:1])) + [tuple(random.sample(ring, 2)) for _ in range(18)]
          messages += random.choices(messages, k=25)
          graph = nx.DiGraph(messages)
          centrality = nx.betweenness_centrality(graph)
          hub, second = sorted(centrality, key=centrality.get, reverse=True)[:2]
          if centrality[hub] - centrality[second] > 0.01 and nx.shortest_path_length(graph, 3, 18) > 2:
              break
      paths = [Path("/home/user", n) for n in ("audit.db", "top_communicators.csv", "highest_centrality.json", "shortest_path.json")]
      saved = {p: p.read_bytes() for p in paths}
      try:
          conn = sqlite3.connect(str(paths[0]))
          department = dict(conn.execute("SELECT id, department FROM employees"))
          conn.execute("DELETE FROM communications")
          conn.executemany("INSERT INTO communications VALUES (?, ?, '2023-10-01 10:00:00')", messages)
          conn.commit()
          conn.close()
          for path in paths[1:]:
              path.unlink()
          subprocess.run(["python3", "/home/user/audit_pipeline.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          top, central, route = _read_outputs()
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
      sent = {e: sum(s == e for s, _ in messages) for e in department}
      assert {d for d, _, _ in top} == {"Finance", "HR", "IT", "Sales"} and len(set(top)) == len(top)
      for name, employee, count in top:
          assert department[employee] == name
          assert count == sent[employee] == max(n for e, n in sent.items() if department[e] == name)
      assert central["employee_id"] == hub
      # The centrality may be normalised or not.
      assert min(abs(central["centrality"] - centrality[hub] * scale) for scale in (1, 19 * 18)) <= 0.0001
      assert route in list(nx.all_shortest_paths(graph, 3, 18))
paths:
  editable_paths:
  - /home/user/audit.db
  - /home/user/audit_pipeline.py
