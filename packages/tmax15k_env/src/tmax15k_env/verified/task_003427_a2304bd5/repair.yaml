format: 1
made_for: sha256:22f43b094bade37b4aa81ab23db4a544bd2e173ae57c80e9a2b8bd6faf8ace3b
reason: The verifier let tied employees share a rank although the instruction breaks ties by id, and it trusted
  tables that the agent could empty. Both readings of the ranking are now accepted, and the handed-out employee
  and department rows must still be there unchanged.
remove_tests:
- test_audit_report_json
add_tests: |
  import json

  def test_source_tables_unchanged():
      employees, departments = get_db_data()
      names = "Alice Bob Charlie David Eve Frank Grace Heidi Ivan Judy".split()
      assert sorted(employees) == list(zip(range(1, 11), names, [1, 1, 2, 2, 2, 3, 3, 4, 4, 1]))
      assert sorted(departments) == list(enumerate("Sales Engineering HR Executive".split(), 1))

  def test_report_by_either_ranking():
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
closes:
- editable-input
