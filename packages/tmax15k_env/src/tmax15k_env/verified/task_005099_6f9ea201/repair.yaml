format: 1
made_for: sha256:e7d06ecbde223473cf81fd071fe5a8a319a58ca333fdea0aed716401d5c7a4aa
reason: One fixed path was queried and the library was never exercised, so canned replies were paid. New tests post
  random weights and check the paths that follow, run opposite updates directly on the library, and check the node
  names. The preparation script was never run and paths were only asked on the visible four-node graph, so a typed-in
  graph and two fixed routes were paid. The script is now rerun on random CSV files, and paths are asked on a random
  graph built by updates.
add_to_instruction: Shortest paths must reflect the updates posted so far. The fixed library will also be tested
  directly through `ThreadSafeGraph.update_edge` and its `edges` dictionary. Leave the Step 1 script as a `.py`
  file directly in `/home/user`, separate from the server. The checks will run it again with `python3` and no arguments,
  with other data in the two CSV files. They will also post updates that add new edges between new node ids, and
  ask for paths over them.
add_tests: |
  def test_processed_graph_schema():
      with open('/home/user/processed_graph.json') as f:
          data = json.load(f)
      assert sorted((n['id'], n['name']) for n in data['nodes']) == [(1, 'Alice'), (2, 'Bob'), (3, 'Charlie'), (4, 'Diana')], "The nodes are wrong."
      assert len(data['edges']) == 4, "The number of edges is wrong."

  def test_paths_follow_updates():
      """Both directions get the same weight, so directed and undirected readings agree."""
      import random, urllib.request
      opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

      def call(path, body=None):
          request = urllib.request.Request('http://127.0.0.1:8080' + path)
          if body is not None:
              request.data = json.dumps(body).encode()
              request.add_header('Content-Type', 'application/json')
          with opener.open(request, timeout=20) as response:
              return json.load(response)

      def update(weights):
          for (a, b), w in weights.items():
              for s, t in ((b, a), (a, b)):
                  assert call('/update_edge', {'source': s, 'target': t, 'weight': w}).get('status') == 'ok'

      original = {(1, 2): 1.0, (1, 3): 0.5, (2, 4): 1.0, (3, 4): 1.0}
      try:
          for via in random.sample([2, 3], 2):
              weights = {e: round(random.uniform(1.0, 1.4) + (0 if via in e else 0.5), 2) for e in original}
              update(weights)
              for path in [[1, via, 4]] + [list(e) for e in original]:
                  reply = call(f'/shortest_path?src={path[0]}&dst={path[-1]}')
                  assert [int(n) for n in reply['path']] == path, "The path does not follow the updated weights."
                  assert abs(float(reply['total_weight']) - sum(weights[e] for e in zip(path, path[1:]))) < 1e-6, "The total does not follow the updated weights."
      finally:
          update(original)

  def test_library_does_not_deadlock():
      import subprocess, sys
      code = '''
  import asyncio, inspect, os
  from graph_transaction_lib import ThreadSafeGraph

  async def main():
      graph = ThreadSafeGraph()
      updates = [(1, 2, 2.0), (2, 1, 2.0), (3, 4, 5.0), (4, 3, 5.0)]
      if inspect.iscoroutinefunction(graph.update_edge):
          calls = [graph.update_edge(*u) for u in updates]
      else:
          calls = [asyncio.to_thread(graph.update_edge, *u) for u in updates]
      _, pending = await asyncio.wait([asyncio.ensure_future(c) for c in calls], timeout=5)
      stored = sorted(set(graph.edges.values())) == [2.0, 5.0]
      os._exit(0 if stored and not pending else 1)

  asyncio.run(main())
  '''
      result = subprocess.run([sys.executable, '-B', '-c', code], cwd='/app/graph_transaction_lib', capture_output=True, text=True, timeout=60)
      assert result.returncode == 0, f"Opposite updates deadlock or fail in the library. {result.stderr}"


  def test_preparation_on_fresh_csv_files():
      """A script that uses sqlite3 must rebuild the processed graph from other CSV files."""
      import json, os, random, subprocess
      from pathlib import Path

      home = Path("/home/user")
      nodes_csv, edges_csv, out = home / "raw_data/nodes.csv", home / "raw_data/edges.csv", home / "processed_graph.json"
      names = {i: "R" + os.urandom(4).hex() for i in random.sample(range(1, 500), 12)}
      counts = {tuple(random.sample(list(names), 2)): random.randint(1, 150) for _ in range(45)}
      want = {(a, b): n / max(m for (s, _), m in counts.items() if s == a) for (a, b), n in counts.items()}

      def prepares(script):
          out.unlink(missing_ok=True)
          try:
              subprocess.run(["python3", str(script)], cwd=home, stdin=subprocess.DEVNULL,
                             stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=30)
              data = json.loads(out.read_text())
              got = {(e["source"], e["target"]): e["weight"] for e in data["edges"]}
              return (sorted((n["id"], n["name"]) for n in data["nodes"]) == sorted(names.items())
                      and len(data["edges"]) == len(want) and all(abs(got[e] - w) < 1e-4 for e, w in want.items()))
          except (subprocess.TimeoutExpired, OSError, ValueError, KeyError, TypeError):
              return False

      scripts = [p for p in sorted(home.glob("*.py")) if "sqlite3" in p.read_text(errors="replace")]
      saved = {p: p.read_bytes() for p in (nodes_csv, edges_csv, out) if p.exists()}
      try:
          nodes_csv.write_text("node_id,researcher_name\n" + "".join(f"{i},{n}\n" for i, n in names.items()))
          edges_csv.write_text("source_id,target_id,raw_collaborations\n" + "".join(f"{a},{b},{n}\n" for (a, b), n in counts.items()))
          assert any(map(prepares, scripts)), "No script in /home/user prepares the graph from other CSV files."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)

  def test_paths_on_a_random_graph():
      """Both directions get the same weight, so directed and undirected readings agree."""
      import itertools, json, math, random, urllib.request

      opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

      def call(path, body=None):
          request = urllib.request.Request("http://127.0.0.1:8080" + path)
          if body is not None:
              request.data = json.dumps(body).encode()
              request.add_header("Content-Type", "application/json")
          with opener.open(request, timeout=20) as response:
              return json.load(response)

      # A light chain through all nodes, with heavier chords that are only sometimes worth taking.
      nodes = random.sample(range(1000, 10 ** 6), 10)
      chords = random.sample([(i, j) for i in range(10) for j in range(i + 2, 10)], 9)
      weights = {}
      for i, j in [(k, k + 1) for k in range(9)] + chords:
          w = round(random.uniform(0.2, 1) if j == i + 1 else random.uniform(1, 5), 2)
          weights[nodes[i], nodes[j]] = weights[nodes[j], nodes[i]] = w
      for (a, b), w in weights.items():
          assert call("/update_edge", {"source": a, "target": b, "weight": w}).get("status") == "ok"
      best = {(a, b): 0 if a == b else weights.get((a, b), math.inf) for a in nodes for b in nodes}
      for via, a, b in itertools.product(nodes, repeat=3):
          best[a, b] = min(best[a, b], best[a, via] + best[via, b])
      for pair in itertools.combinations(nodes, 2):
          a, b = random.sample(pair, 2)
          reply = call(f"/shortest_path?src={a}&dst={b}")
          path = [int(n) for n in reply["path"]]
          assert (path[0], path[-1]) == (a, b), "The path has the wrong ends."
          assert abs(sum(weights.get(e, math.inf) for e in zip(path, path[1:])) - best[a, b]) < 1e-6, "The path is not a shortest one."
          assert abs(float(reply["total_weight"]) - best[a, b]) < 1e-6, "The total is wrong."
