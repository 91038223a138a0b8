format: 1
made_for: sha256:8529176882e542c681b6e1581326ad60e9379f2f0e0c8cce273a75074dfb6293
reason: The script was never run. A new test runs it on a random organisation with a deep reporting tree and projects
  of varying spread.
add_to_instruction: Your script will also be run again, without arguments, with other data of the same format in
  the two CSV files.
add_tests: |
  def test_script_on_fresh_data():
      """The script must handle another organisation with a deeper reporting tree."""
      import json, random, subprocess
      from pathlib import Path
      emp, proj, out = (Path("/home/user", n) for n in ("data/emp.csv", "data/proj.csv", "result.json"))
      saved = {p: p.read_bytes() for p in (emp, proj, out)}
      others = random.sample(["E%03d" % i for i in range(2, 21)], 19)
      tree, outside = ["E001"] + others[:13], others[13:]
      boss = {e: tree[max(0, i - random.randint(0, 1))] for i, e in enumerate(tree[1:])}
      boss.update({e: outside[0] for e in outside[1:]})
      staff = sorted(tree + outside)
      dept = dict(zip(random.sample(staff, 20), ["D%d" % (i % 5 + 1) for i in range(20)]))
      salary = {e: random.randint(4000, 10000) for e in staff}
      spans = dict(zip(("P%d" % i for i in range(1, 8)), random.sample([1, 2, 2, 2, 3, 3, 4], 7)))
      pairs = [(e, p) for p, n in spans.items() for d in random.sample(sorted(set(dept.values())), n)
               for e in random.sample([x for x in staff if dept[x] == d], 2)]
      try:
          emp.write_text("emp_id,name,manager_id,dept_id,salary\n" + "".join(
              "%s,Name%s,%s,%s,%d\n" % (e, chr(97 + i), boss.get(e, ""), dept[e], salary[e]) for i, e in enumerate(staff)))
          proj.write_text("emp_id,proj_id\n" + "".join("%s,%s\n" % pair for pair in pairs))
          out.unlink()
          subprocess.run(["bash", "/home/user/analyze.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          result = json.loads(out.read_text())
          assert result["total_salary_tree_E001"] == sum(salary[e] for e in tree)
          assert result["cross_dept_projects"] == [p for p in sorted(spans) if spans[p] >= 3]
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/data/emp.csv
  - /home/user/data/proj.csv
