format: 1
made_for: sha256:8a72421059fc054fa603b0737df3b8f20d8fc7cb39b04dbc877ce004fb143ca6
reason: The verifier left its answer on disk and always used the same graph. It now builds a random graph of the
  same size and keeps the answer in memory.
add_to_instruction: The checks will run the program in `/home/user` on another `graph.db` with the same schema and
  size.
remove_tests:
- test_query_optimizer_performance_and_correctness
add_tests: |
  import collections, random

  def _fresh_graph(path):
      kinds = random.choices(['AUTHOR', 'ARTICLE', 'VENUE', 'INSTITUTION'], [10, 40, 20, 30], k=50000)
      nodes = [(i + 1, k, random.uniform(0, 100)) for i, k in enumerate(kinds)]
      edges = [(random.randint(1, 50000), random.randint(1, 50000), random.random()) for _ in range(200000)]
      edges = [e for e in edges if e[0] != e[1]]
      for suffix in ('', '-wal', '-shm', '-journal'):
          if os.path.lexists(path + suffix):
              os.remove(path + suffix)
      con = sqlite3.connect(path)
      con.execute('CREATE TABLE Nodes (id INTEGER PRIMARY KEY, type TEXT, value REAL)')
      con.execute('CREATE TABLE Edges (source INTEGER, target INTEGER, weight REAL)')
      con.executemany('INSERT INTO Nodes VALUES (?, ?, ?)', nodes)
      con.executemany('INSERT INTO Edges VALUES (?, ?, ?)', edges)
      con.commit()
      con.close()
      middle, score = collections.Counter(), collections.Counter()
      for a, b, w in edges:
          if kinds[b - 1] == 'ARTICLE':
              middle[a] += w * nodes[b - 1][2]
      for a, b, w in edges:
          if kinds[a - 1] == 'AUTHOR':
              score[a] += w * middle[b]
      return sorted(score.items(), key=lambda r: (-r[1], r[0]))[:100]

  def test_optimizer_on_fresh_graph():
      binary, results = '/home/user/query_optimizer', '/home/user/results.csv'
      subprocess.run(['g++', '-O3', binary + '.cpp', '-lsqlite3', '-o', binary], check=True)
      for _ in range(3):  # A slow run is repeated, in case the machine was busy.
          expected = _fresh_graph('/home/user/graph.db')
          if os.path.lexists(results):
              os.remove(results)
          start = time.monotonic()
          subprocess.run([binary], cwd='/home/user', capture_output=True, check=True, timeout=30)
          duration = time.monotonic() - start
          with open(results) as f:
              rows = [l.strip().split(',') for l in f if l.strip()]
          if rows[:1] == [['author_id', 'influence_score']]:
              rows = rows[1:]
          assert [int(r[0]) for r in rows] == [a for a, _ in expected]
          for (_, text), (_, value) in zip(rows, expected):
              assert len(text.partition('.')[2]) == 4 and abs(float(text) - value) < 1.1e-4
          if duration <= 1.5:
              return
      pytest.fail(f'The program took {duration:.2f} seconds.')
closes:
- stages-answer
