format: 1
made_for: sha256:087716d1a5471d37418d8ee08f5b477d30d0b7d838535dbedbedeeff14b665ab
reason: The verifier never read the output of the query program, so a constant was paid. The program and a rebuild
  of its source now answer random queries on a fresh graph, the pipeline is rerun, and the dataset may not be changed.
add_to_instruction: Edges are directed from source to target, and the compiled program must be left at `/home/user/fast_query`.
  The checks will also rerun `run_pipeline.sh`, compile `fast_query.c` with `gcc`, and run the program with other
  node IDs and other data of the same format and size in `/app/interactions.csv`. Leave that file unchanged.
add_tests: |
  import json, random, subprocess, time
  from pathlib import Path

  def test_pipeline_rebuilds_the_result():
      result = Path("/home/user/final_result.json")
      saved = result.read_bytes()
      result.unlink()
      try:
          subprocess.run(["bash", "/home/user/run_pipeline.sh"], cwd="/home/user", capture_output=True, timeout=120)
          assert json.loads(result.read_text()) == json.loads(saved)
      finally:
          result.write_bytes(saved)

  def test_queries_on_a_fresh_graph(tmp_path):
      rebuilt = str(tmp_path / "query")
      subprocess.run(["gcc", "-O3", "/home/user/fast_query.c", "-o", rebuilt, "-lm", "-pthread"], check=True, timeout=60)
      rng = random.Random()
      nodes = list(range(1, 10001))
      rng.shuffle(nodes)
      # A ring through all nodes makes every query answerable.
      pairs = set(zip(nodes, nodes[1:] + nodes[:1]))
      while len(pairs) < 100000:
          pairs.add(tuple(rng.sample(nodes, 2)))
      edges = {p: round(rng.uniform(0.1, 10), 2) for p in pairs}
      data = Path("/app/interactions.csv")
      saved = data.read_bytes()
      try:
          data.write_text("source_node,target_node,weight\n" + "".join(f"{u},{v},{w}\n" for (u, v), w in edges.items()))
          times = {"/home/user/fast_query": [], rebuilt: []}
          for _ in range(4):
              start, end = rng.sample(nodes, 2)
              best = get_true_shortest_path(str(data), start, end)[1]
              for program in times:
                  began = time.time()
                  r = subprocess.run([program, str(start), str(end)], cwd="/home/user", capture_output=True, text=True, timeout=20)
                  times[program].append(time.time() - began)
                  got = json.loads(r.stdout)
                  path = got["path"]
                  assert (got["start"], got["end"], path[0], path[-1]) == (start, end, start, end)
                  assert abs(sum(edges[p] for p in zip(path, path[1:])) - best) < 1e-3
                  assert abs(got["total_weight"] - best) < 0.051
          assert all(min(t) <= 0.5 for t in times.values())
      finally:
          data.write_bytes(saved)
paths:
  input_paths:
  - /app/interactions.csv
