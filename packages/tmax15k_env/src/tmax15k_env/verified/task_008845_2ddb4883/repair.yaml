format: 1
made_for: sha256:fc06692e0aac1166e7927a11d827501c48d2740f4a2116aede9c909d0b7cbf05
reason: The only checked output could be counted by eye from nine transactions. A new test reruns the pipeline on
  random users and transactions with both kinds of tie and compares the whole result.
add_to_instruction: Leave your pipeline directly in `/home/user/` as a `.py` or `.sh` file of any name (it may call
  other tools). The checks will run it again with `python3` or `bash`, without arguments and from `/home/user`,
  after putting other data of the same format in the two CSV files.
add_tests: |
  def _fresh_tables():
      """Return users, transactions and the expected ranking, with ties in degree and in volume."""
      import random, string
      names = list({"".join(random.choices(string.ascii_lowercase, k=7)) for _ in range(30)})
      ids = random.sample(range(1, 500), len(names))
      regions = ["AF"] * 3 + ["SA"] * 3 + [("EU", "US", "APAC")[i % 3] for i in range(len(names) - 6)]
      users = list(zip(ids, names, regions))
      amount = lambda: random.randint(20, 2000) / 2
      transfers = [(*random.sample(ids[6:], 2), amount()) for _ in range(150)]
      for _ in range(3):
          shared = amount()
          for i, uid in enumerate(ids[:6]):
              transfers.append((*random.sample([uid, random.choice(ids[6:])], 2), shared if i < 3 else amount()))
      expected = []
      for region in sorted(set(regions)):
          scores = []
          for uid, name, where in users:
              own = [a for s, r, a in transfers if uid in (s, r)]
              if where == region:
                  scores.append((-len(own), -sum(own), name))
          expected += [{"region": region, "rank": i, "username": n, "degree": -d, "volume": -v}
                       for i, (d, v, n) in enumerate(sorted(scores)[:2], 1)]
      random.shuffle(users)
      random.shuffle(transfers)
      return users, transfers, expected

  def test_pipeline_on_fresh_data():
      """One of the scripts in the home directory must rank other data."""
      import subprocess
      from pathlib import Path
      home = Path("/home/user")
      commands = [[runner, str(p)] for pattern, runner in (("*.py", "python3"), ("*.sh", "bash")) for p in sorted(home.glob(pattern))]
      assert commands, "No pipeline script was left in /home/user."
      people, ledger, output = home / "users.csv", home / "transactions.csv", home / "top_users.json"
      saved = {p: p.read_bytes() for p in (people, ledger, output)}
      users, transfers, expected = _fresh_tables()
      try:
          for command in commands:
              people.write_text("user_id,username,region\n" + "".join("%d,%s,%s\n" % u for u in users))
              ledger.write_text("tx_id,sender_id,receiver_id,amount\n" + "".join("t%d,%d,%d,%.1f\n" % (i, *t) for i, t in enumerate(transfers, 1)))
              output.unlink(missing_ok=True)
              try:
                  subprocess.run(command, cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
                  if json.loads(output.read_text()) == expected:
                      return
              except (subprocess.TimeoutExpired, OSError, ValueError):
                  continue
          pytest.fail("No script in /home/user wrote the right ranking for other data.")
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
