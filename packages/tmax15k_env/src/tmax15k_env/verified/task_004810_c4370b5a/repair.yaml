format: 1
made_for: sha256:c9935552e01d3b600a5f898bcc97d0ebb1d0afb14a3d5e9fe8d158a342befbd2
reason: Canned replies keyed on the visible names were paid, and only one obviously wrong token was tried. Near-miss
  tokens must now be refused, and the policy is checked on a fresh log, manifest and scripts.
add_to_instruction: The service must read the log, the manifest and the script anew for each request, because the
  tests will change them (keeping their formats) while it is running.
add_tests: |
  import hashlib
  import os
  import random
  import string
  from pathlib import Path
  import requests

  def _policy(user, script, token="AUTH-9942X"):
      return requests.post("http://127.0.0.1:8080/policy-check", headers={"Authorization": "Bearer " + token},
                           json={"user": user, "script_name": script}, timeout=20)

  def test_near_tokens_are_refused():
      token = "AUTH-9942X"
      wrong = [token[:-1], token + "7", token.lower(), "AUTH-%04dK" % random.randrange(10000), os.urandom(5).hex()]
      wrong += [token[:i] + "7" + token[i + 1:] for i in range(len(token))]
      for candidate in wrong:
          assert _policy("alice", "deploy.sh", candidate).status_code == 401

  def test_policy_on_fresh_files():
      def name():
          return "".join(random.choices(string.ascii_lowercase, k=8))

      log, manifest = Path("/app/auth.log"), Path("/app/manifest.sha256")
      saved = {p: p.read_bytes() for p in (log, manifest)}
      users = {name(): denied for denied in (True, True, False, False)}
      scripts = {name() + ".sh": kind for kind in ("intact", "intact", "changed", "unlisted", "missing")}
      lines = []
      for user, denied in random.sample(list(users.items()), len(users)):
          lines.append(f"Sep 10 11:{len(lines):02}:00 server sshd[125]: Accepted publickey for {user}\n")
          if denied:
              lines.append(f"Sep 10 11:{len(lines):02}:00 server sudo: {user} : command not allowed ; TTY=pts/0 ; "
                           f"PWD=/home/{user} ; USER=root ; COMMAND=/bin/bash\n")
      try:
          log.write_text("".join(lines))
          entries = []
          for script, kind in scripts.items():
              content = f"echo '{name()}'\n".encode()
              if kind != "unlisted":
                  entries.append(f"{hashlib.sha256(content).hexdigest()}  {script}\n")
              if kind != "missing":
                  Path("/app/scripts", script).write_bytes(f"echo '{name()}'\n".encode() if kind == "changed" else content)
          manifest.write_text("".join(random.sample(entries, len(entries))))
          cases = [(user, script) for user in users for script in scripts]
          random.shuffle(cases)
          for user, script in cases:
              reason = "escalation_attempt" if users[user] else None if scripts[script] == "intact" else "checksum_mismatch"
              reply = _policy(user, script)
              assert reply.status_code == 200
              assert (reply.json().get("status"), reply.json().get("reason")) == ("deny" if reason else "allow", reason)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
          for script in scripts:
              Path("/app/scripts", script).unlink(missing_ok=True)
paths:
  editable_paths:
  - /app/auth.log
  - /app/manifest.sha256
  - /app/scripts
