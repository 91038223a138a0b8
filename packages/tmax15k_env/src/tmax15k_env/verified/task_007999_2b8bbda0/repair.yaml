format: 1
made_for: sha256:eb3b2b5b9cd641b9682162f67b2f78b238bd0852308fb8d82e3333f796a4b58b
reason: Neither the generator nor the patched server was run, and the one blocked entry could be guessed. The generator
  is now run on a random log with a fresh key, and the patched handler must answer ordinary requests and treat injected
  names as data. The handed-out token may also have expired by the time of grading, which is now allowed for.
add_to_instruction: The tests will also run `generate_policy.py` with another log and another public key at the
  same paths, and will import `RequestHandler` from `server_fixed.py` and send requests to it.
add_tests: |
  def test_policy_json_exists_and_correct():
      import re
      import time
      import jwt
      with open("/home/user/policy.json") as f:
          blocked = json.load(f)["blocked_entities"]
      allowed = [[{"ip": "192.168.1.105", "client_id": "malicious_client_99"}]]
      # The attacker's token lasts one day from the making of the image, so it may have expired since.
      with open("/home/user/logs/access.log") as f:
          token = re.search(r"Bearer ([\w.-]+)", f.read())[1]
      if jwt.decode(token, options={"verify_signature": False})["exp"] <= time.time():
          allowed.append([])
      assert blocked in allowed


  def test_generator_on_another_log():
      import random
      import subprocess
      import time
      from pathlib import Path
      import jwt
      from cryptography.hazmat.primitives import serialization
      from cryptography.hazmat.primitives.asymmetric import rsa
      log, public, policy = (Path("/home/user", p) for p in ("logs/access.log", "keys/public.pem", "policy.json"))
      key, other_key = (rsa.generate_private_key(65537, 2048) for _ in range(2))
      attacks = ["admin' OR 1=1 --", "admin' UNION SELECT * FROM users --", "admin' --"]
      kinds = ["blocked"] * random.randint(4, 6) + ["expired", "forged", "failed", "harmless"] * 2
      random.shuffle(kinds)
      lines, expected = [], []
      for i, (kind, host) in enumerate(zip(kinds, random.sample(range(100, 250), len(kinds)))):
          ip, client = f"192.168.1.{host}", f"client_{random.randrange(10 ** 6)}"
          claims = {"client_id": client, "exp": int(time.time()) + (-86400 if kind == "expired" else 86400)}
          token = jwt.encode(claims, other_key if kind == "forged" else key, algorithm="RS256")
          name = "alice" if kind == "harmless" else attacks[i % 3]
          lines.append(f'{ip} - - [10/Oct/2023:14:{i:02d}:00 -0700] "GET /api/users?username={name} HTTP/1.1" '
                       f'{500 if kind == "failed" else 200} 152 "Authorization: Bearer {token}"\n')
          if kind == "blocked":
              expected.append({"ip": ip, "client_id": client})
      saved = {p: p.read_bytes() for p in (log, public, policy)}
      try:
          log.write_text("".join(lines))
          public.write_bytes(key.public_key().public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo))
          policy.unlink()
          subprocess.run(["python3", "/home/user/generate_policy.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          assert json.loads(policy.read_text())["blocked_entities"] == sorted(expected, key=lambda e: e["ip"])
      finally:
          for path, content in saved.items():
              path.write_bytes(content)


  def test_fixed_server_answers_and_treats_names_as_data():
      import runpy
      import threading
      import urllib.error
      import urllib.parse
      import urllib.request
      from http.server import HTTPServer
      server = HTTPServer(("127.0.0.1", 0), runpy.run_path("/home/user/app/server_fixed.py")["RequestHandler"])
      threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()

      def get(path, name):
          url = f"http://127.0.0.1:{server.server_port}{path}?" + urllib.parse.urlencode({"username": name})
          try:
              with urllib.request.urlopen(url, timeout=10) as response:
                  return response.status, response.read().decode()
          except urllib.error.HTTPError as error:
              return error.code, ""

      try:
          assert get("/api/users", "admin") == (200, "[(1, 'admin', 'superuser')]")
          assert get("/api/users", "alice") == (200, "[(2, 'alice', 'user')]")
          assert get("/other", "alice")[0] == 404
          for name in ("nobody", "O'Brien", "x' OR 1=1 --", "admin' --", "x' UNION SELECT * FROM users --"):
              assert get("/api/users", name) == (200, "[]")
      finally:
          server.shutdown()
          server.server_close()
paths:
  editable_paths:
  - /home/user/logs/access.log
  - /home/user/keys/public.pem
