format: 1
made_for: sha256:ee8451772fa4778a9aa06f4ec7518d4f81f6b2a9308cc5fc433888b0a5b2b94c
reason: The script was never run and the edges were never checked. A new test runs the script on random entities
  and events, and compares the projection, the index and the ranking.
add_to_instruction: '`bash /home/user/analyze.sh` will also be run after its two outputs have been deleted and the
  two CSV files have been replaced by other data with the same columns.'
add_tests: |
  def test_script_on_new_data():
      """The script must build the projection and the ranking from data that it has not seen."""
      import random, sqlite3, string, subprocess
      from collections import Counter
      from contextlib import closing
      from pathlib import Path
      home = Path('/home/user')
      files = entities, events, db, top = [home / n for n in ('data/entity_info.csv', 'data/events.csv', 'graph.db', 'top_nodes.txt')]
      saved = {p: p.read_bytes() for p in files if p.exists()}
      ids = list(range(101, 113))
      handle = {i: first + ''.join(random.choices(string.ascii_lowercase, k=5))
                for i, first in zip(ids, random.sample(string.ascii_uppercase, len(ids)))}
      rows = [(random.choice(ids), random.choice(ids), random.choice([9, 10, 50, 51, 80, 100, 1000])) for _ in range(90)]
      rows += rows[:10] + [(i, i, 200) for i in ids[:3]]
      random.shuffle(rows)
      edges = sorted({(handle[s], handle[r]) for s, r, v in rows if v > 50 and s != r})
      ranking = sorted(Counter(s for s, _ in edges).items(), key=lambda kv: (-kv[1], kv[0]))[:3]
      try:
          for p in files:
              p.unlink(missing_ok=True)
          entities.write_text('alpha_id,handle,profile_score\n' + ''.join(f'{i},{handle[i]},0.{random.randint(1, 9)}\n' for i in ids))
          events.write_text('ref_hash,col_s,col_r,val\n' + ''.join(f'tx{n},{s},{r},{v}\n' for n, (s, r, v) in enumerate(rows, 1)))
          subprocess.run(['bash', str(home / 'analyze.sh')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert top.read_text().strip().splitlines() == [f'Handle: {h}, OutDegree: {d}' for h, d in ranking], "The ranking for new data is wrong."
          with closing(sqlite3.connect(db)) as conn:
              assert sorted(conn.execute('SELECT source_handle, target_handle FROM projected_edges')) == edges, "The projection for new data is wrong."
              assert [r[2] for r in conn.execute("PRAGMA index_info('idx_source')")][:1] == ['source_handle'], "idx_source is missing or on another column."
      finally:
          for p in files:
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
