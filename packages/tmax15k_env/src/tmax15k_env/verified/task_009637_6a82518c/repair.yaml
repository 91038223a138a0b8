format: 1
made_for: sha256:e679470e5a49ead9d9d9f0e3bc81afc096b41667b0e651f7e0dd72078952156e
reason: The graph has eight edges and the requested script was never run, so the rows could be typed in. The script
  is now rerun on random graphs and its whole output is compared.
add_to_instruction: Leave your script as a `.py` file directly in `/home/user`. The checks will run it again from
  there with `python3` and no arguments, after both CSV files have been replaced by other data of the same format.
add_tests: |
  def _random_company():
      """Employees, edges and the expected rows, with a tied department and one that scores nothing."""
      import itertools, random
      ids = random.sample(range(1, 150), 36)
      departments = random.sample(["Engineering", "Sales", "Marketing", "Finance", "Legal", "Support", "Design"], 6)
      main, tied, idle = ids[:30], ids[30:33], ids[33:]
      dept = {i: departments[k % 4] for k, i in enumerate(main)}
      dept.update({i: departments[4] for i in tied})
      dept.update({i: departments[5] for i in idle})
      edges = [pair for pair in itertools.combinations(main, 2) if random.random() < 0.25]
      edges += [(y, x) for y in tied for x in main[:4]]
      edges = [tuple(random.sample(e, 2)) for e in edges]
      random.shuffle(edges)
      near = {i: {a + b - i for a, b in edges if i in (a, b)} for i in ids}
      score = {y: sum(dept[x] != dept[z] and z not in near[x] for x, z in itertools.combinations(near[y], 2)) for y in ids}
      name = {i: "".join(random.choices("abcdefghiklmnoprstu", k=7)).title() for i in ids}
      rows = [["department", "employee_id", "name", "bridge_score"]]
      for d in sorted(departments):
          top = min((i for i in ids if dept[i] == d), key=lambda i: (-score[i], i))
          rows.append([d, str(top), name[top], str(score[top])])
      return [(i, name[i], dept[i]) for i in sorted(ids)], edges, rows

  def test_script_on_other_graphs():
      import csv, subprocess
      from pathlib import Path
      home = Path("/home/user")
      files = people, links, out = [home / n for n in ("employees.csv", "collaborations.csv", "top_connectors.csv")]
      def correct(script):
          employees, edges, expected = _random_company()
          people.write_text("id,name,department\n" + "".join("%d,%s,%s\n" % e for e in employees))
          links.write_text("emp_id_1,emp_id_2\n" + "".join("%d,%d\n" % e for e in edges))
          out.unlink(missing_ok=True)
          try:
              subprocess.run(["python3", str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              return [r for r in csv.reader(out.read_text().splitlines()) if r] == expected
          except (subprocess.TimeoutExpired, OSError):
              return False
      saved = {p: p.read_bytes() for p in files if p.exists()}
      try:
          assert any(correct(s) and correct(s) for s in sorted(home.glob("*.py"))), "No script in /home/user is right on other data."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
