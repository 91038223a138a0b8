format: 1
made_for: sha256:c08b4c8666ad2a2545c7af2751ae96cf8321f4bdfcb52cfb422f728c1327c0f7
reason: The oracle program never existed. The ranks are now computed in the test from the database, the ETL script
  is rerun on fresh edges, and the server is shown to read Redis.
add_to_instruction: Keep the rows of both tables as they are and count every row of `edges`. Nodes with equal out-degree
  (including zero) share a rank, as with SQL `RANK()`. Leave Redis running (start it if needed). The checks will
  also run `/app/etl/compute_metrics.sh` again on other edges in the same database.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import collections, random, socket, sqlite3, subprocess, time

  _DB = "/app/data/graph.db"
  _NODES = range(1, 1001)

  def _redis(*args):
      return subprocess.check_output(["redis-cli", "--raw", *map(str, args)], text=True, timeout=10).split()

  def _ask(node):
      reply = b""
      for _ in range(30):
          try:
              with socket.create_connection(("127.0.0.1", 8080), timeout=3) as s:
                  s.sendall(b"%d\n" % node)
                  reply = s.recv(1024)
          except OSError:
              pass
          if reply:
              break
          time.sleep(0.1)  # A listener built on nc is briefly away between connections.
      return reply.decode().strip()

  def _edges():
      c = sqlite3.connect(_DB)
      assert [r[0] for r in c.execute("SELECT id FROM nodes ORDER BY id")] == list(_NODES)
      rows = c.execute("SELECT source, target FROM edges").fetchall()
      c.close()
      return rows

  def _store(edges):
      c = sqlite3.connect(_DB)
      c.execute("DELETE FROM edges")
      c.executemany("INSERT INTO edges (source, target) VALUES (?, ?)", edges)
      c.commit()
      c.close()

  def _check_ranks(edges):
      degree = collections.Counter(s for s, _ in edges)
      order = sorted((degree[n] for n in _NODES), reverse=True)
      want = {n: str(order.index(degree[n]) + 1) for n in _NODES}
      assert _redis("MGET", *(f"node:{n}:rank" for n in _NODES)) == list(want.values())
      for n in random.sample(_NODES, 20):
          assert _ask(n) == f"Rank: {want[n]}"

  def test_ranks_match_database():
      edges = _edges()
      assert len(edges) == 5000 and len({s for s, _ in edges}) > 950, "The edges were changed."
      _check_ranks(edges)

  def test_etl_and_server_on_fresh_edges():
      original = _edges()
      keys = [f"node:{n}:rank" for n in _NODES]
      ranks = _redis("MGET", *keys)
      fresh = list({tuple(random.sample(_NODES, 2)) for _ in range(3000)})
      try:
          _store(fresh)
          subprocess.run(["bash", "/app/etl/compute_metrics.sh"], cwd="/app/etl", timeout=120,
                         stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          _check_ranks(fresh)
          node, rank = random.choice(_NODES), random.randint(2000, 9999)
          _redis("SET", f"node:{node}:rank", rank)
          assert _ask(node) == f"Rank: {rank}", "The server does not read Redis."
      finally:
          _store(original)
          if len(ranks) == len(keys):
              _redis("MSET", *(x for pair in zip(keys, ranks) for x in pair))
paths:
  unclassed_paths:
  - /verify/reference_oracle.py
closes:
- missing-truth
