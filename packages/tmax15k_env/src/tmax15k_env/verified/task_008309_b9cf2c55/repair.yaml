format: 1
made_for: sha256:2c3aeddc0e2d0cf570ece009d464913b3d88333b818943cd2a9cc61b90edb791
reason: The script was never run, and the cycles in the handed-out rows can be read by eye. It is now run on random
  logs with cycles of several lengths and users who only touch a cycle.
add_to_instruction: The tests will also put other events of the same form in the `logs` table and run `python3 /home/user/find_cycles.py`
  again.
add_tests: |
  def test_output_content():
      with open("/home/user/violators.json") as f:
          assert json.load(f) == ["Alice", "Bob", "Charlie", "Grace", "Heidi"]


  def test_script_on_other_logs():
      import random
      import string
      import subprocess
      from pathlib import Path
      db, out = Path("/home/user/audit.db"), Path("/home/user/violators.json")
      saved = {p: p.read_bytes() for p in (db, out)}
      names = [c + "".join(random.choices(string.ascii_lowercase, k=4)) for c in random.sample(string.ascii_uppercase, 20)]
      cycles = [names[:2], names[2:5], names[5:random.randint(9, 11)]]
      edges = [(c[i - 1], c[i]) for c in cycles for i in range(len(c))]
      # These users lead into a cycle, out of one, between two, or along a chain, but lie on none.
      edges += [(names[a], names[b]) for a, b in [(11, 0), (3, 12), (1, 13), (13, 5), (14, 15), (15, 16), (14, 16), (16, 17)]]
      events = [{"type": "approval", "details": {"requester": a, "approver": b}, "resource": "VPN"} for a, b in edges]
      events += [{"type": random.choice(["login", "logout"]), "user": n, "timestamp": "2023-10-01T10:00:00Z"} for n in names[::3]]
      random.shuffle(events)
      try:
          conn = sqlite3.connect(str(db))
          conn.execute("DELETE FROM logs")
          conn.executemany("INSERT INTO logs (document) VALUES (?)", [(json.dumps(e),) for e in events])
          conn.commit()
          conn.close()
          out.unlink()
          subprocess.run(["python3", "/home/user/find_cycles.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert json.loads(out.read_text()) == sorted(n for c in cycles for n in c)
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/audit.db
