format: 1
made_for: sha256:acc931c968e25983bcfffb3aee9ee1264dfd4ab926d721bab89f87f4da56b29b
reason: The verifier only searched the source and the log for words. The new tests run the built program, and one
  compiled from the source, against fresh users and injection attempts, and check the order of the log and that
  the migration kept the users.
add_to_instruction: The checks will also compile `auth_api.cpp` and run the program against other users in a database
  with the same schema.
add_tests: |
  import os, random, sqlite3, subprocess
  from pathlib import Path

  _DIR = "/home/user/auth_service"

  def test_log_order_and_users_kept():
      words = [w for w in Path("/home/user/security_test.log").read_text().split() if w.startswith("LOGIN_")]
      assert words[-2:] == ["LOGIN_SUCCESS", "LOGIN_FAILED"]
      c = sqlite3.connect(_DIR + "/db.sqlite")
      rows = set(c.execute("SELECT username, role FROM users"))
      c.close()
      assert {("admin", "user"), ("guest", "user")} <= rows

  def test_logins_with_fresh_users(tmp_path):
      rebuilt = str(tmp_path / "auth_api")
      subprocess.run(["g++", "-std=c++17", "auth_api.cpp", "-o", rebuilt, "-lsqlite3"], cwd=_DIR, check=True, timeout=120)
      def word():
          return os.urandom(5).hex()
      users = [(word(), word()) for _ in range(4)] + [("o'" + word(), word()), (word(), word() + "' --")]
      cases = [(u, p, True) for u, p in users]
      for i, (u, p) in enumerate(users[:4]):
          cases += [(u, word(), False), (word(), p, False), (u, users[i + 1][1], False), (u + "' --", word(), False),
                    (u, "' OR '1'='1", False), ("' OR 1=1 --", p, False)]
      random.shuffle(cases)
      db = Path(_DIR, "db.sqlite")
      saved = db.read_bytes()
      try:
          c = sqlite3.connect(str(db))
          c.executemany("INSERT INTO users (username, password) VALUES (?, ?)", users)
          c.commit()
          c.close()
          for exe in (_DIR + "/auth_api", rebuilt):
              for u, p, ok in cases:
                  out = subprocess.run([exe, u, p], cwd=_DIR, capture_output=True, text=True, timeout=10).stdout
                  assert ("LOGIN_SUCCESS" in out, "LOGIN_FAILED" in out) == (ok, not ok), f"Wrong reply for {u!r} and {p!r}."
      finally:
          db.write_bytes(saved)
