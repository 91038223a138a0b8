format: 1
made_for: sha256:1f3f24a53fcdf74617b71b296ec220ed48d72a528517b363844bbdcf6a9e3523
reason: The verifier never ran the program, and the totals could be added by eye. A new test runs the compiled program
  on a random hierarchy with random query targets.
add_to_instruction: '`/home/user/aggregate` will also be run, with and without `--target-id`, after the two input
  files have been replaced by other data of the same format.'
add_tests: |
  def test_program_on_new_data():
      """The compiled program must aggregate a hierarchy that it has not seen."""
      import random, subprocess
      from pathlib import Path
      home = Path('/home/user')
      assert (home / 'aggregate.cpp').read_bytes().strip(), "aggregate.cpp is empty."
      files = employees, sales, totals, query = [home / n for n in ('employees.csv', 'sales.csv', 'total_sales.csv', 'query_result.txt')]
      saved = {p: p.read_bytes() for p in files if p.exists()}
      ids = range(1, random.randint(25, 40))
      boss = {i: random.randint(max(1, i - 5), i - 1) for i in ids[1:]}
      own = {i: random.randint(50, 400) for i in ids}
      total = dict(own)
      for i in reversed(ids[1:]):
          total[boss[i]] += total[i]
      try:
          for target in random.sample(sorted(set(boss.values())), 2):
              for p in files:
                  p.unlink(missing_ok=True)
              employees.write_text('emp_id,emp_name,manager_id\n' + ''.join(f"{i},Name{i},{boss.get(i, 'NULL')}\n" for i in ids))
              sales.write_text('emp_id,sale_amount\n' + ''.join(f'{i},{own[i]}\n' for i in ids))
              for args in ([], ['--target-id', str(target)]):
                  subprocess.run([str(home / 'aggregate'), *args], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert totals.read_text().split() == ['emp_id,total_sales'] + [f'{i},{total[i]}' for i in ids], "The totals for new data are wrong."
              assert query.read_text().strip() == str(total[target]), "The query result for new data is wrong."
      finally:
          for p in files:
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
