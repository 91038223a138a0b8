format: 1
made_for: sha256:a33c0ab31188f516e867c7842e95bf28a8df2b4279b3ad0f778aa97f732a14cd
reason: The verifier searched the script for two exact spellings. It now runs the script on new payloads.
add_to_instruction: The checks will also run `/home/user/runner.sh` on other payload files.
add_tests: |
  import base64, contextlib, hashlib, os, secrets, subprocess
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def run_payload(script, checksum=None):
      key, iv = secrets.token_hex(32), secrets.token_hex(16)
      plain = base64.b64encode(script.encode()).decode()
      sealed = run_program("openssl", "enc", "-aes-256-cbc", "-K", key, "-iv", iv, "-a", "-A", input=plain).stdout
      lines = [key, iv, sealed.strip(), checksum or hashlib.sha256(script.encode()).hexdigest()]
      with put_back("/home/user/execution.log", "/home/user/other.dat") as (log, payload):
          payload.write_text("\n".join(lines) + "\n")
          log.write_text("")
          done = run_program("bash", "/home/user/runner.sh", str(payload), env={**os.environ, "OUTSIDE": "seen"})
          return done.returncode, log.read_text().strip()


  def test_runner_script_contains_security_constraints():
      word = secrets.token_hex(6)
      assert run_payload(f'echo "{word} ${{OUTSIDE:-unset}}"')[1] == f"{word} unset"
      assert run_payload("echo ran", checksum="0" * 64) == (1, "POLICY_VIOLATION: CHECKSUM_MISMATCH")
      assert "late" not in run_payload("/bin/sleep 8 >/dev/null 2>&1; echo late")[1]
