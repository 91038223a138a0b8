format: 1
made_for: sha256:83f3f0ea29ee7fb740045e9fc5552ca63c85f14578700cd716390c50782ba927
reason: The script was never run, so a path read off the short table was paid. It now runs on fresh organisation
  trees with fresh salaries. The answer for the handed-out table is checked against fixed values, so changing that
  file has no effect.
add_to_instruction: '`python3 /home/user/analyze.py` will also be run after `/home/user/employees.csv` has been
  replaced by other data of the same format.'
add_tests: |
  import json
  import random
  import subprocess
  import sys
  from pathlib import Path

  _SUMMARY = Path("/home/user/path_summary.json")


  def _check_summary(numbers, salary):
      result, path = json.loads(_SUMMARY.read_text()), [f"EMP-{n:03d}" for n in numbers]
      assert result["path"] in (path, path[::-1]), "The path is wrong."
      assert result["total_salary"] == salary, "The total salary is wrong."


  def test_path_summary_json():
      _check_summary([12, 11, 9, 5, 3, 1, 2, 4, 6, 7], 1450000)


  def test_script_on_fresh_data():
      table = Path("/home/user/employees.csv")
      saved = {p: p.read_bytes() for p in (table, _SUMMARY)}
      try:
          for _ in range(4):
              manager = {n: random.randint(max(1, n - 4), n - 1) for n in range(2, 21)}
              salary = {n: 1000 * random.randint(50, 300) for n in range(1, 21)}
              table.write_text("emp_id,name,salary,manager_id\n" + "".join(
                  f"EMP-{n:03d},Person {chr(64 + n)},{salary[n]}," + (f"EMP-{manager[n]:03d}\n" if n > 1 else "\n") for n in salary))
              # A manager always has the smaller number, so climbing from the larger end finds the common one.
              up, down = [12], [7]
              while up[-1] != down[-1]:
                  side = up if up[-1] > down[-1] else down
                  side.append(manager[side[-1]])
              path = up + down[-2::-1]
              _SUMMARY.unlink(missing_ok=True)
              subprocess.run([sys.executable, "/home/user/analyze.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              _check_summary(path, sum(salary[n] for n in path))
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/employees.csv
