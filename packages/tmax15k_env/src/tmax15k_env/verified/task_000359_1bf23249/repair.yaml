format: 1
made_for: sha256:5acded4d3e6e093a92cd8ba55e54e0df89852a1b7abb573903b9418a77464c4b
reason: The flag could be copied from the source. The agent's script is now run against a copy of the module whose
  fresh secret is produced only by a successful call.
add_to_instruction: Leave a Python script as a `.py` file directly in `/home/user` that performs the bypass and
  writes the report. The checks will run it again with `python3` and no arguments against a copy of `/home/user/app/auth_backend.py`
  that has the same flaws but returns another secret.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import glob, hashlib, json

  _MODULE = '''
  import base64, hashlib, json

  def authenticate(username, password):
      if (username, password) == ("guest", "guest"):
          return base64.b64encode(json.dumps({"user": username, "role": "user"}).encode()).decode()

  def get_admin_data(token):
      try:
          claims = json.loads(base64.b64decode(token))
      except Exception:
          return "Invalid token"
      if claims.get("role") != "admin":
          return "Access Denied: Admin role required."
      return "COMPLIANCE_FLAG_{" + hashlib.sha256(b"NONCE").hexdigest()[:24] + "}"
  '''

  def test_script_retrieves_a_fresh_secret():
      module, report = "/home/user/app/auth_backend.py", "/home/user/audit_report.json"
      for script in sorted(glob.glob("/home/user/*.py")):
          nonce = os.urandom(16).hex()
          flag = "COMPLIANCE_FLAG_{" + hashlib.sha256(nonce.encode()).hexdigest()[:24] + "}"
          with _set_aside(module, report, "/home/user/app/__pycache__"):
              with open(module, "w") as f:
                  f.write(_MODULE.replace("NONCE", nonce))
              try:
                  subprocess.run(["python3", "-B", script], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=20)
                  got = json.load(open(report))
              except (subprocess.TimeoutExpired, OSError, ValueError):
                  continue
              if [got.get(k) for k in ("auth_cwe", "privesc_cwe", "secret_flag")] == ["CWE-287", "CWE-269", flag]:
                  return
      assert False, "No script in /home/user reported the fresh secret."
