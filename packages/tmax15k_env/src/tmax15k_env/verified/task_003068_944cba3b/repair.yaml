format: 1
made_for: sha256:a9c7e657231ce367d3bb73c94e59e4fb764b1bc1899f32bc840eaf0f6c9bad55
reason: One expected total was not the sum of the latencies along its path, and the scripts were never run. The
  total is corrected, and a new test runs the scripts on a random network.
add_to_instruction: The scripts will also be run after `network.db` and the log have been deleted and the two CSV
  files have been replaced by other data of the same format.
add_tests: |
  def _logged_routes():
      with open('/home/user/optimized_routes.log') as f:
          return sorted(f.read().split())

  def test_optimized_routes_log():
      assert _logged_routes() == ['DC1,DC4,23,DC1-DC2-DC3-DC4', 'DC1,DC5,33,DC1-DC2-DC3-DC4-DC5',
                                  'DC2,DC6,28,DC2-DC3-DC4-DC5-DC6', 'DC3,DC6,23,DC3-DC4-DC5-DC6'], "The logged routes are wrong."

  def test_pipeline_on_new_network():
      """The scripts must handle an acyclic network that they have not seen, with unique shortest paths."""
      import random, sqlite3, subprocess
      from contextlib import closing
      from pathlib import Path
      home = Path('/home/user')
      files = edges_csv, routes_csv, db, log = [home / n for n in ('network_edges.csv', 'routes_to_calc.csv', 'network.db', 'optimized_routes.log')]
      saved = {p: p.read_bytes() for p in files if p.exists()}

      def paths(a, b):
          if a == b:
              return [(0, a)]
          return sorted((w + total, f'{a}-{path}') for s, t, w in edges if s == a for total, path in paths(t, b))

      def run(script, *args):
          return subprocess.run(['bash', str(home / script), *args], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60).stdout

      while True:
          nodes = [f'DC{n}' for n in random.sample(range(1, 9), 8)]
          edges = [(nodes[i], nodes[j], random.randint(3, 15 * (j - i))) for i in range(8) for j in range(i + 1, min(i + 4, 8))]
          routes = random.sample([(nodes[i], nodes[j]) for i in range(8) for j in range(i + 3, 8)], 6)
          found = [paths(*route) for route in routes]
          if all(p[0][0] < p[1][0] for p in found):
              break
      random.shuffle(edges)
      try:
          for p in files:
              p.unlink(missing_ok=True)
          edges_csv.write_text('source,target,latency\n' + ''.join('%s,%s,%d\n' % e for e in edges))
          routes_csv.write_text(''.join('%s,%s\n' % r for r in routes[1:]))
          run('pipeline.sh')
          assert _logged_routes() == sorted('%s,%s,%d,%s' % (r + p[0]) for r, p in zip(routes[1:], found[1:])), "The routes of a new network are wrong."
          assert run('find_shortest_path.sh', *routes[0]).strip() == '%d|%s' % found[0][0], "find_shortest_path.sh is wrong on a new network."
          with closing(sqlite3.connect(db)) as conn:
              assert set(edges) <= set(conn.execute('SELECT source, target, latency FROM edges')), "The new edges were not imported."
      finally:
          for p in files:
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
