format: 1
made_for: sha256:1209c28161794c9898e50b22c7312c38421975313d8ff010cb3cff0a41a7a8ae
reason: The answer was one of four visible routes and could be guessed. The program must now be left in place, and
  one script must solve the same eight random networks, whose best routes depend on both kinds of latency.
add_to_instruction: Leave your solution as a `.py` or `.sh` script directly in `/home/user` (a shell script may
  wrap SQL). It will be run again without arguments, with other rows in the two tables, and must write the output
  file for them.
add_tests: |
  def _fresh_network():
      """Return systems, connections and the single best route, which both kinds of latency decide."""
      import itertools, random
      while True:
          middle = random.sample(["AuthService", "AppServer", "Cache", "PrimaryDB", "ReadReplica", "MessageQueue",
                                  "AnalyticsWorker", "LogServer"], 8)
          names = dict(enumerate(["WebFrontend"] + middle + ["ColdStorage"], 1))
          base = {i: random.randint(2, 100) for i in names}
          ids = random.sample(range(2, 10), 8)
          layers = [[1], ids[:3], ids[3:5], ids[5:], [10]]
          links = {(a, b): random.randint(2, 150) for x, y in zip(layers, layers[1:]) for a in x for b in y}
          network = lambda route: sum(links[edge] for edge in zip(route, route[1:]))
          total = lambda route: network(route) + sum(base[i] for i in route)
          routes = sorted(itertools.product(*layers), key=total)
          if total(routes[0]) < total(routes[1]) and all(
                  cost(routes[0]) > min(map(cost, routes)) for cost in (network, lambda r: total(r) - network(r))):
              return ([(i, names[i], base[i]) for i in names], [(*edge, w) for edge, w in links.items()],
                      ",".join(names[i] for i in routes[0]))


  def test_program_on_fresh_networks():
      """One of the scripts in the home directory must find the best route in other databases."""
      import contextlib, sqlite3, subprocess
      from pathlib import Path
      home = Path("/home/user")
      db, out = home / "lineage.db", home / "optimal_path.txt"
      saved = {p: p.read_bytes() for p in (db, out)}

      def solves(script, systems, links, expected):
          db.write_bytes(saved[db])
          with contextlib.closing(sqlite3.connect(db)) as c:
              c.executescript("DELETE FROM systems; DELETE FROM connections;")
              c.executemany("INSERT INTO systems VALUES (?, ?, ?)", systems)
              c.executemany("INSERT INTO connections VALUES (?, ?, ?)", links)
              c.commit()
          out.unlink(missing_ok=True)
          with contextlib.suppress(subprocess.TimeoutExpired):
              subprocess.run(["python3" if script.suffix == ".py" else "bash", str(script)], cwd=home,
                             stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          return out.exists() and out.read_text().strip() == expected

      try:
          scripts = sorted([*home.glob("*.py"), *home.glob("*.sh")])
          # Every script gets the same networks, so copies of a guess gain nothing.
          cases = [_fresh_network() for _ in range(8)]
          assert any(all(solves(s, *case) for case in cases) for s in scripts), "No script finds the best route."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/lineage.db
