format: 1
made_for: sha256:cd9215236a183c721824305a51abd3a7759b958189e9335c0dec90cfd9e48ffa
reason: The result was a guessable name and count that was only searched for, and the Rust program was never run.
  The repair compares the whole result, runs the program on random databases, and executes the index statements.
  It also allows the system SQLite library, since the crate cannot be fetched offline.
add_to_instruction: If the `rusqlite` crate cannot be fetched, your Rust program may call the system SQLite library
  directly instead. The checks will also put other data with the same schema in `/home/user/compliance.db` and run
  `cargo run --offline` in `/home/user/access_auditor`, which must write the result for that data. Leave the database
  itself unchanged.
add_tests: |
  import os, random, shutil, sqlite3, string, subprocess
  from pathlib import Path

  _SCHEMA = """
  create table employees (id integer primary key, name text, department text);
  create table resources (id integer primary key, name text, sensitivity text);
  create table access_grants (emp_id integer, resource_id integer, grant_date text);
  """

  def test_audit_result():
      """The whole result file must be the answer for the database."""
      c = sqlite3.connect(DB_PATH)
      row = c.execute("select e.name, count(*) n from employees e, access_grants g, resources r "
                      "where e.id=g.emp_id and r.id=g.resource_id and e.department='Finance' "
                      "and r.sensitivity='HIGH' group by e.id order by n desc").fetchone()
      c.close()
      assert Path(RESULT_TXT_PATH).read_text().strip() == "%s:%d" % row

  def test_optimize_sql_indexes():
      """The statements must run and create indexes on the columns asked for."""
      c = sqlite3.connect(":memory:")
      c.executescript(_SCHEMA)
      c.executescript(Path(OPTIMIZE_SQL_PATH).read_text())
      for table, wanted in [("employees", {"department"}), ("resources", {"sensitivity"}),
                            ("access_grants", {"emp_id", "resource_id"})]:
          got = {r[0] for r in c.execute(
              "select i.name from pragma_index_list(?) l, pragma_index_info(l.name) i", (table,))}
          assert wanted <= got, f"An index on {table} is missing."

  def _random_database(path):
      c = sqlite3.connect(path)
      c.executescript(_SCHEMA)
      ids = random.sample(range(100, 999), 120)
      high, other = ids[:60], ids[60:]
      c.executemany("insert into resources values (?,?,?)",
                    [(i, f"Res{i}", "HIGH" if i in high else random.choice(["LOW", "MEDIUM"])) for i in ids])
      top = random.randint(10, 50)
      people = [("Finance", top, 2), ("Finance", top - 1, 55), ("Engineering", top + 5, 3), ("Finance", 0, 0)]
      people += [(random.choice(["Finance", "Sales"]), random.randrange(top), random.randrange(40)) for _ in range(20)]
      names = []
      for i, (dept, h, o) in zip(random.sample(range(1, 99), len(people)), people):
          names.append("".join(random.choices(string.ascii_lowercase, k=9)).title())
          c.execute("insert into employees values (?,?,?)", (i, names[-1], dept))
          c.executemany("insert into access_grants values (?,?,'2023-02-03')",
                        [(i, r) for r in random.sample(high, h) + random.sample(other, o)])
      c.commit()
      c.close()
      return f"{names[0]}:{top}"

  def test_program_on_other_data(tmp_path):
      """The Rust program must find the answer in fresh databases."""
      db, out = Path(DB_PATH), Path(RESULT_TXT_PATH)
      saved = {p: p.read_bytes() for p in (db, out)}
      env = dict(os.environ, PATH=os.environ.get("PATH", "") + ":/usr/bin:/bin")
      try:
          for k in range(2):
              expected = _random_database(str(tmp_path / f"{k}.db"))
              shutil.copyfile(tmp_path / f"{k}.db", db)
              out.unlink()
              r = subprocess.run(["cargo", "run", "--offline"], cwd="/home/user/access_auditor",
                                 env=env, capture_output=True, text=True, timeout=240)
              assert r.returncode == 0, r.stderr[-1000:]
              assert out.read_text().strip() == expected, "The result is wrong on other data."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/compliance.db
closes:
- editable-input
