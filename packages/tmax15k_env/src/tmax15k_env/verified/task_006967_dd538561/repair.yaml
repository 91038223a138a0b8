format: 1
made_for: sha256:432e12ceb1e2eb5d111adfe67056321435fdc4bbad569073bf91aa7dce6a5400
reason: The script was never run and the few chains could be read by eye. It is now run on a random database that
  exercises the year limit, each author condition and the order.
add_to_instruction: Leave your script directly in `/home/user` as a `.py` file of any name. The checks will run
  it again with `python3`, without arguments, with other data of the same schema in `/home/user/research_data.db`,
  and it must then write the JSON file for that data.
add_tests: |
  def test_script_on_another_database(tmp_path):
      import itertools, json, random, sqlite3, string, subprocess
      from pathlib import Path
      home = Path("/home/user")
      db, out = home / "research_data.db", home / "citation_patterns.json"
      ids = random.sample(range(1, 500), 40)
      titles = {i: "".join(random.choices(string.ascii_lowercase, k=10)).title() for i in ids}
      years = {i: [2009, 2010, 2010, 2012, 2015, 2018, 2021, 2005][n % 8] for n, i in enumerate(ids)}
      authors = {i: set(random.sample(range(1, 21), random.randint(1, 3))) for i in ids}
      cites = random.sample(list(itertools.permutations(ids, 2)), 160)
      chains = sorted([titles[a], titles[b], titles[c]] for a, b in cites for middle, c in cites
                      if b == middle and min(years[a], years[b], years[c]) >= 2010
                      and all(authors[x].isdisjoint(authors[y]) for x, y in ((a, b), (b, c), (a, c))))
      fresh = tmp_path / "fresh.db"
      conn = sqlite3.connect(str(fresh))
      conn.executescript("""
          CREATE TABLE papers (id INTEGER PRIMARY KEY, title TEXT, year INTEGER);
          CREATE TABLE authors (id INTEGER PRIMARY KEY, name TEXT);
          CREATE TABLE paper_authors (paper_id INTEGER, author_id INTEGER);
          CREATE TABLE citations (citing_paper_id INTEGER, cited_paper_id INTEGER);""")
      conn.executemany("INSERT INTO papers VALUES (?, ?, ?)", [(i, titles[i], years[i]) for i in ids])
      conn.executemany("INSERT INTO authors VALUES (?, ?)", [(n, f"Author {n}") for n in range(1, 21)])
      conn.executemany("INSERT INTO paper_authors VALUES (?, ?)", [(i, n) for i in ids for n in authors[i]])
      conn.executemany("INSERT INTO citations VALUES (?, ?)", cites)
      conn.commit()
      conn.close()
      saved = {p: p.read_bytes() for p in (db, out)}
      try:
          for script in sorted(home.glob("*.py")):
              db.write_bytes(fresh.read_bytes())
              out.unlink(missing_ok=True)
              try:
                  subprocess.run(["python3", str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
                  if json.loads(out.read_text()) == [{"chain": chain} for chain in chains]:
                      return
              except (OSError, ValueError, subprocess.TimeoutExpired):
                  continue
          assert False, "No Python script in /home/user wrote the right chains for another database."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
