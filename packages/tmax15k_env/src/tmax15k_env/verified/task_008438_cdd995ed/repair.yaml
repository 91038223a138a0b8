format: 1
made_for: sha256:22088168b297efe02298c1890843e18c92cfee779188c547ac88fba2010098c2
reason: The script was never run. A new test runs it for two targets on a random database. The plan for the given
  database is compared with constants, in any valid order.
add_to_instruction: The script will also be run for other services, after the rows of the database have been replaced
  by other data.
add_tests: |
  def _check_plan(backups, dependencies):
      with open('/home/user/restore_plan.json') as f:
          plan = json.load(f)
      assert sorted((p['service_name'], p['s3_uri'], p['backup_time']) for p in plan) == sorted(backups), "The plan holds the wrong backups."
      order = [p['service_name'] for p in plan]
      assert all(order.index(b) < order.index(a) for a, b in dependencies if a in order), "A service comes before its dependency."

  def test_restore_plan_contents_and_order():
      _check_plan([('RedisCache', 's3://backups/redis/new.tar.gz', '2023-10-02 10:00:00'), ('UserAuth', 's3://backups/auth/v1.tar.gz', '2023-10-01 11:00:00'),
                   ('TransactionDB', 's3://backups/txdb/v2.tar.gz', '2023-10-02 12:00:00'), ('PaymentGateway', 's3://backups/gateway/v1.tar.gz', '2023-10-02 13:00:00')],
                  [('PaymentGateway', 'UserAuth'), ('PaymentGateway', 'TransactionDB'), ('UserAuth', 'RedisCache')])

  def test_script_on_new_database():
      """The script must plan restores in a dependency tree that it has not seen."""
      import random, sqlite3, subprocess, sys
      from contextlib import closing
      from pathlib import Path
      db, out = Path('/home/user/backup_metadata.db'), Path('/home/user/restore_plan.json')
      saved = {p: p.read_bytes() for p in (db, out)}
      ids = random.sample(range(1, 15), 14)
      name = {i: 'Service%06x%d' % (random.getrandbits(24), i) for i in ids}
      edges = [(random.choice(ids[max(0, n - 3):n]), ids[n]) for n in range(1, 12)]
      jobs, latest = [], {}
      for i in ids:
          for day, status in zip(random.sample(range(1, 29), 4), ['SUCCESS', 'SUCCESS', 'FAILED', 'FAILED']):
              job = (f'2023-10-{day:02d} 10:00:00', f's3://backups/{name[i]}/{random.getrandbits(32):x}.tar.gz')
              jobs.append((i, status, *job))
              if status == 'SUCCESS':
                  latest[i] = max(latest.get(i, job), job)
      random.shuffle(jobs)

      def tree(root):
          return [root] + [i for a, b in edges if a == root for i in tree(b)]

      try:
          with closing(sqlite3.connect(db)) as conn:
              conn.executescript('DELETE FROM backup_logs; DELETE FROM dependencies; DELETE FROM services;')
              conn.executemany('INSERT INTO services VALUES (?, ?)', name.items())
              conn.executemany('INSERT INTO dependencies VALUES (?, ?)', random.sample(edges, len(edges)))
              conn.executemany('INSERT INTO backup_logs (service_id, status, completion_time, s3_uri) VALUES (?, ?, ?, ?)', jobs)
              conn.commit()
          for target in (ids[0], edges[-1][0]):
              out.unlink()
              subprocess.run([sys.executable, '/home/user/build_restore.py', name[target]], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              _check_plan([(name[i], latest[i][1], latest[i][0]) for i in tree(target)], [(name[a], name[b]) for a, b in edges])
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/backup_metadata.db
