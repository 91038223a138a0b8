format: 1
made_for: sha256:cf2b30a9b6b6eef4122aa3e1f64ea06e1b63981186cb4cf4311d420593ba382d
reason: Neither the query nor the pipeline was ever run, so pairs read by eye were paid. Both now run on a random
  database, and the answer for the given database is compared with a constant. The Go program was only searched
  for a word, so a comment in its place was paid. It is now built and run on random rows.
add_to_instruction: '`query.sql` and `bash /home/user/run_etl.sh` will also be run after `system.db` has been replaced
  by another database with the same schema. `build_graph.go` will also be built by itself with `go build` and given
  other tab-separated rows on standard input (no header, already sorted and without duplicates); it must print their
  JSON array to standard output.'
add_tests: |
  def test_json_output():
      pairs = [('API', 'DB'), ('Auth', 'Logger'), ('Cache', 'Logger'), ('Payment', 'Cache'), ('Payment', 'DB')]
      with open('/home/user/graph_projection.json') as f:
          assert json.load(f) == [{'source': a, 'target': c} for a, c in pairs], "The projection of the given database is wrong."

  def test_pipeline_on_new_database():
      """The query and the whole pipeline must work on an acyclic graph that they have not seen."""
      import random, re, sqlite3, string, subprocess
      from contextlib import closing
      from pathlib import Path
      home = Path('/home/user')
      db, out = home / 'system.db', home / 'graph_projection.json'
      assert re.search(r'(?i)stdin|scan', (home / 'build_graph.go').read_text()), "The Go program must read standard input."
      saved = {p: p.read_bytes() for p in (db, out)}
      ids = random.sample(range(1, 13), 12)
      name = {i: first + ''.join(random.choices(string.ascii_lowercase, k=5)) for i, first in zip(ids, random.sample(string.ascii_uppercase, 12))}
      edges = {(a, b) for n, a in enumerate(ids) for b in ids[n + 1:] if random.random() < 0.3}
      # One hidden pair has two paths, and one 2-hop pair is also a direct dependency.
      edges |= {(ids[a], ids[b]) for a, b in ((0, 1), (0, 2), (1, 3), (2, 3), (1, 2))}
      edges.discard((ids[0], ids[3]))
      pairs = sorted({(name[a], name[c]) for a, b in edges for b2, c in edges if b == b2 and (a, c) not in edges})
      env = {'HOME': os.path.expanduser('~'), **os.environ}
      try:
          for p in saved:
              p.unlink()
          with closing(sqlite3.connect(db)) as conn:
              conn.executescript('CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT); CREATE TABLE dependencies (service_id INTEGER, depends_on_id INTEGER);')
              conn.executemany('INSERT INTO services VALUES (?, ?)', name.items())
              conn.executemany('INSERT INTO dependencies VALUES (?, ?)', edges)
              conn.commit()
          rows = subprocess.run(['sqlite3', str(db)], input=(home / 'query.sql').read_text(), cwd=home, capture_output=True, text=True, timeout=60).stdout
          assert set(re.findall(r'([A-Z][a-z]{5})\W+([A-Z][a-z]{5})', rows)) == set(pairs), "query.sql returns the wrong pairs for a new database."
          subprocess.run(['bash', str(home / 'run_etl.sh')], cwd=home, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
          assert json.loads(out.read_text()) == [{'source': a, 'target': c} for a, c in pairs], "The projection of a new database is wrong."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  def test_go_program_on_new_rows(tmp_path):
      import random, shutil, string, subprocess
      go = shutil.which('go') or '/usr/local/go/bin/go'
      env = {'HOME': os.path.expanduser('~'), **os.environ}
      shutil.copy('/home/user/build_graph.go', tmp_path)
      build = subprocess.run([go, 'build', '-o', 'build_graph', 'build_graph.go'], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=240)
      assert build.returncode == 0, "build_graph.go does not compile: " + build.stderr[-500:]
      names = [first + ''.join(random.choices(string.ascii_lowercase, k=5)) for first in random.sample(string.ascii_uppercase, 12)]
      for count in (1, 8, 40):
          pairs = sorted({tuple(random.sample(names, 2)) for _ in range(count)})
          run = subprocess.run([str(tmp_path / 'build_graph')], input=''.join(f'{a}\t{c}\n' for a, c in pairs),
                               cwd=tmp_path, capture_output=True, text=True, timeout=60)
          assert json.loads(run.stdout) == [{'source': a, 'target': c} for a, c in pairs], "The Go program prints the wrong edges."
paths:
  unclassed_paths:
  - /home/user/system.db
