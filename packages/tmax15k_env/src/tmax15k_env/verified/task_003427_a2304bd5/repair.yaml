format: 1
made_for: sha256:22f43b094bade37b4aa81ab23db4a544bd2e173ae57c80e9a2b8bd6faf8ace3b
reason: The data is small enough to answer by eye, and no program was ever run. The program is now run on fresh
  random employees and transfers. Both readings of the ranking stay accepted, and the handed-out data must be unchanged.
add_to_instruction: Save the program that does all four steps as `/home/user/audit.py`, and leave the handed-out
  rows and transfers unchanged. The checks will also run `python3 /home/user/audit.py` with another `employees.db`
  (without a `reach_metrics` table) and another `transfers.json` at the same paths.
remove_tests:
- test_audit_report_json
add_tests: |
  import json, os, random, sqlite3, subprocess, sys
  from pathlib import Path

  def _check_report():
      employees, departments = get_db_data()
      reach = compute_expected_reach()
      ties_broken = []
      for did, department in sorted(departments, key=lambda d: d[1]):
          staff = sorted((e for e in employees if e[2] == did), key=lambda e: (-reach[e[0]], e[0]))
          for rank, (eid, name, _) in enumerate(staff[:2], 1):
              ties_broken.append({"department_name": department, "emp_id": eid, "employee_name": name,
                                  "reach": reach[eid], "department_rank": rank})
      with open(REPORT_PATH) as f:
          assert json.load(f) in (ties_broken, compute_expected_report())

  def test_source_data_unchanged():
      employees, departments = get_db_data()
      names = "Alice Bob Charlie David Eve Frank Grace Heidi Ivan Judy".split()
      assert sorted(employees) == list(zip(range(1, 11), names, [1, 1, 2, 2, 2, 3, 3, 4, 4, 1]))
      assert sorted(departments) == list(enumerate("Sales Engineering HR Executive".split(), 1))
      edges = {(t["source_emp_id"], t["dest_emp_id"]) for t in get_transfers()}
      assert edges == {(1, 3), (3, 4), (4, 5), (5, 6), (2, 1), (2, 10), (8, 9), (9, 8)}

  def test_report_by_either_ranking():
      _check_report()

  def test_program_on_new_data(tmp_path):
      assert os.path.isfile("/home/user/audit.py"), "/home/user/audit.py is missing."
      rng = random.SystemRandom()
      saved = {p: p.read_bytes() for p in map(Path, (DB_PATH, JSON_PATH, REPORT_PATH))}
      try:
          for turn in range(2):
              departments = list(enumerate(rng.sample(["Sales", "Engineering", "Legal", "Finance", "Marketing", "Support"], 5), 1))
              ids = list(range(1, rng.randint(26, 34)))
              rng.shuffle(ids)
              employees = [(e, "".join(rng.choices("abcdefghiklmnoprstu", k=7)).title(), i % 5 + 1) for i, e in enumerate(ids)]
              rng.shuffle(ids)
              # The graph has a chain, random branches, a cycle, a repeated transfer and isolated employees.
              edges = list(zip(ids[:6], ids[1:7])) + [(ids[6], ids[4]), (ids[0], ids[1])]
              edges += [tuple(rng.sample(ids[:-2], 2)) for _ in range(16)]
              rng.shuffle(edges)
              fresh = tmp_path / f"employees{turn}.db"
              db = sqlite3.connect(fresh)
              db.execute("CREATE TABLE departments (id INTEGER PRIMARY KEY, name TEXT)")
              db.execute("CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, department_id INTEGER)")
              db.executemany("INSERT INTO departments VALUES (?, ?)", departments)
              db.executemany("INSERT INTO employees VALUES (?, ?, ?)", employees)
              db.commit()
              db.close()
              Path(DB_PATH).write_bytes(fresh.read_bytes())
              transfers = [{"source_emp_id": s, "dest_emp_id": d, "amount": 100 * rng.randint(1, 9),
                            "timestamp": f"2023-10-01T10:{i:02d}:00Z"} for i, (s, d) in enumerate(edges)]
              Path(JSON_PATH).write_text(json.dumps(transfers))
              os.remove(REPORT_PATH)
              run = subprocess.run([sys.executable, "/home/user/audit.py"], cwd="/home/user",
                                   stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
              assert run.returncode == 0, run.stderr[-500:]
              assert [sorted(rows) for rows in get_db_data()] == [sorted(employees), departments]
              assert get_transfers() == transfers
              test_reach_metrics_table()
              _check_report()
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/employees.db
  - /home/user/transfers.json
closes:
- editable-input
