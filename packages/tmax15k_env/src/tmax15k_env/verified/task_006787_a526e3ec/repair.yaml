format: 1
made_for: sha256:a8473b135c805c5974cb0bc93382ee75ab86d42e7457a543912eb64708226475
reason: The application was only searched for words, the forging script was never run, and a list of CWE guesses
  would pass. The application must now send the header on normal and error responses, the script must produce the
  token, and the report must hold exactly two IDs.
add_to_instruction: The tests will also import `app.py` to check its responses, and run `python3 /home/user/forge.py`
  without arguments, which must print the admin token or write it to `/home/user/admin_token.txt`.
add_tests: |
  import json
  import re
  import subprocess
  import sys
  from pathlib import Path

  _APP_DRIVER = """
  import json, os, app
  client = app.app.test_client()
  replies = [client.get("/"), client.get("/admin"), client.get("/" + os.urandom(4).hex()), client.post("/")]
  print()
  print(json.dumps([[r.status_code, r.headers.getlist("Content-Security-Policy")] for r in replies]))
  """

  def test_every_response_has_the_policy():
      run = subprocess.run([sys.executable, "-c", _APP_DRIVER], cwd="/home/user/app", capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      policy = ["default-src 'self'; script-src 'self';"]
      assert json.loads(run.stdout.splitlines()[-1]) == [[status, policy] for status in (200, 401, 404, 405)]

  def test_report_has_exactly_two_ids():
      lines = Path("/home/user/cwe_report.txt").read_text().upper().split()
      assert len(lines) == 2 and all(re.fullmatch(r"CWE-\d{3}", line) for line in lines)

  def test_forge_script_gives_the_token():
      guest = bytes.fromhex("015c0f374e5416370047")
      expected = bytes(c ^ guest[i % 4] ^ b"role"[i % 4] for i, c in enumerate(b"role=admin")).hex()
      token = Path("/home/user/admin_token.txt")
      saved = token.read_bytes()
      try:
          token.unlink()
          run = subprocess.run([sys.executable, "/home/user/forge.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                               capture_output=True, text=True, timeout=60)
          assert run.returncode == 0, run.stderr
          assert token.read_text().strip() == expected if token.exists() else expected in run.stdout
      finally:
          token.write_bytes(saved)
paths:
  editable_paths:
  - /home/user/app/app.py
  - /home/user/app/network_policy.json
