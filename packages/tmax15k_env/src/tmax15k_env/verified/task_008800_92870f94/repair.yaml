format: 1
made_for: sha256:34c2180ec68434266e45ae82667f4f173335e02c3fbe025d8a587a169b9c2984
reason: The sync script and the service manager were never run, so an empty script and a forged log were paid. The
  new tests run the script on fresh exports and check that the services were started and start again.
add_to_instruction: The checks will also run `python3 /home/user/sync_auth_users.py` again with other data in the
  same format in `/home/user/raw_users.txt`.
add_tests: |
  import json, os, random, string, subprocess

  def test_services_really_start():
      status = "/home/user/auth_status.json"
      assert os.path.exists(status), "The auth server was never started."
      with open(status, "rb") as f:
          saved = f.read()
      os.remove(status)
      try:
          r = subprocess.run(["python3", "/home/user/mini_init.py", "start"], cwd="/home/user", capture_output=True, text=True, timeout=30)
          assert r.returncode == 0 and os.path.exists(status), "The services do not start."
          assert 0 <= r.stdout.find("auth_server.service") < r.stdout.find("app_worker.service")
      finally:
          with open(status, "wb") as f:
              f.write(saved)

  def test_sync_script_on_fresh_exports():
      raw, db = "/home/user/raw_users.txt", "/home/user/auth_db.json"
      saved = {}
      for p in (raw, db):
          with open(p, "rb") as f:
              saved[p] = f.read()
      def word():
          return "".join(random.choices(string.ascii_lowercase, k=9))
      try:
          os.remove(db)
          users = {}
          for _ in range(2):
              names = list(users)[:4] + [word() for _ in range(random.randint(8, 15))]
              users = {n: {"role": random.choice(["admin", "user", "guest"]), "uid": u}
                       for n, u in zip(names, random.sample(range(1000, 60000), len(names)))}
              lines = [f"{n}:{v['role']}:{v['uid']}" for n, v in users.items()]
              lines += [word(), f"{word()}:user", f"{word()}:1500", f"{word()}:user:", f"{word()}:user:{word()}",
                        f"{word()}:user:12x", f"{word()}:user:10.5", f"{word()}:admin:77:{word()}", f"{word()}:admin:78:79"]
              random.shuffle(lines)
              with open(raw, "w") as f:
                  f.write("\n".join(lines) + "\n")
              for _ in range(2):
                  subprocess.run(["python3", "/home/user/sync_auth_users.py"], cwd="/home/user", capture_output=True, timeout=30)
                  assert os.path.exists(db), "The script did not create the database."
                  with open(db) as f:
                      assert json.load(f) == users, "The database does not match the valid entries."
      finally:
          for p, data in saved.items():
              with open(p, "wb") as f:
                  f.write(data)
