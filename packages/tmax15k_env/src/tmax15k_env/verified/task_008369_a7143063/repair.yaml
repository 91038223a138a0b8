format: 1
made_for: sha256:7f9538639de7a32cab156e757290e8c2bc39b21fc4c06c1a37ad54535c2b0ab3
reason: The pipeline was never run and the example only had to print a message. The pipeline is now run with added
  random logs, and the example must really raise a decoding error.
add_to_instruction: The tests will also add other log files to `/home/user/logs/` and run both of your fixed scripts
  again.
add_tests: |
  def test_pipeline_on_fresh_logs():
      """The pipeline must also count new logs with spaces in their names and invalid bytes in their lines."""
      import random
      from pathlib import Path
      total = Path("/home/user/total_errors.txt")
      saved = total.read_bytes()
      paths = [Path("/home/user/logs", name % random.randrange(1000, 9999))
               for name in ("app log %d.txt", "corrupt%d.log", "old corrupt %d.log")]
      expected = 3
      try:
          for i, path in enumerate(paths):
              count = random.randint(5, 60)
              expected += count
              lines = [b"ERROR: timeout\n"] * (count - 1) + [b"INFO: running\n"] * random.randint(3, 30)
              lines.append(b"ERROR: \xff database corrupted\n" if i else b"ERROR: disk full\n")
              random.shuffle(lines)
              path.write_bytes(b"".join(lines))
          subprocess.run(["bash", "/home/user/process_logs.sh"], cwd="/home/user", capture_output=True, timeout=60)
          assert total.read_text().strip() == str(expected), "The total is wrong for fresh logs."
          run = subprocess.run(["python3", "/home/user/process.py", str(paths[1])], cwd="/home/user", capture_output=True, timeout=60)
          assert run.returncode == 0, "process.py fails on a corrupted file."
      finally:
          for path in paths:
              path.unlink(missing_ok=True)
          total.write_bytes(saved)


  def test_mre_script_execution(tmp_path):
      """The example must create its file, really meet a decoding error, and print the message."""
      from pathlib import Path
      Path("/home/user/mre_test.log").unlink(missing_ok=True)
      marker = tmp_path / "raised"
      launcher = (
          "import os, runpy, sys\n"
          "def trace(frame, event, arg):\n"
          "    if event == 'exception' and arg[0] is UnicodeDecodeError and os.path.exists('/home/user/mre_test.log'):\n"
          "        open(%r, 'wb').close()\n"
          "    return trace\n"
          "sys.settrace(trace)\n"
          "runpy.run_path('/home/user/mre.py', run_name='__main__')\n" % str(marker))
      run = subprocess.run(["python3", "-c", launcher], cwd="/home/user", capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert "Traceback interpreted correctly" in run.stdout
      assert marker.exists(), "No UnicodeDecodeError was raised."
paths:
  unclassed_paths:
  - /home/user/logs
