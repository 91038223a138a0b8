format: 1
made_for: sha256:b92a2f74c11c2814d4427aaed72464518889d798e10a7f48d275d321e8ab6ce6
reason: The planted keys are shorter than the instruction's rule, yet had to be redacted. The script is now run
  on a tool that prints keys of the right length.
add_to_instruction: The checks will also run the script with a tool that prints other text.
add_tests: |
  import contextlib, secrets, subprocess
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


  def test_audit_report_content():
      report = open("/home/user/audit_report.txt").read()
      assert "Target IP: 10.0.0.1" in report and "&lt;script&gt;" in report
      assert not set("<>") & set(report)
      keys, word = [f"AKIA{secrets.token_hex(8).upper()}" for _ in range(2)], secrets.token_hex(4)
      with put_back("/home/user/audit_tool", "/home/user/audit_report.txt") as (tool, output):
          tool.write_text(f'#!/bin/sh\necho "[$FW_TARGET_IP] $1 <{word}> with {keys[0]} or {keys[1]} <b>"\n')
          run_program("bash", "/home/user/generate_report.sh")
          assert f"[10.0.0.1] -f &lt;{word}&gt; with REDACTED or REDACTED &lt;b&gt;" in output.read_text()
