format: 1
made_for: sha256:481cb6de46b2c5d4bc267bf3176e63cf84e64a2082bbb4b8afd57c9ec5c3c369
reason: The verifier only searched the output for the error message, so a canned reply was paid. The mended script
  now runs on fresh inputs, with and without the awaited file, and its whole output is compared.
add_to_instruction: Leave the rest of the script's behavior as it is. The checks will also run it on other input
  files, both with and without the awaited file.
add_tests: |
  import os, random, socket, subprocess
  from pathlib import Path

  _WORKER = Path("/tmp/worker.sock")

  def _process(path):
      return subprocess.run(["/home/user/process_data.sh", str(path)], capture_output=True, text=True, timeout=10)

  def _output_for(tmp_path, triggers):
      words = ["HALT"] * triggers + ["HALTED", "ASPHALT"] + [os.urandom(4).hex().upper() for _ in range(12)]
      random.shuffle(words)
      path = tmp_path / "input.txt"
      path.write_text("\n".join(words) + "\n")
      r = _process(path)
      assert r.returncode == 0
      return r.stdout.splitlines()

  def test_one_error_for_each_failing_line(tmp_path):
      _WORKER.unlink(missing_ok=True)
      for triggers in random.sample([0, 1, random.randint(2, 9), random.randint(10, 30)], 4):
          assert _output_for(tmp_path, triggers) == ["Error: worker missing"] * triggers

  def test_no_error_when_the_worker_exists(tmp_path):
      _WORKER.unlink(missing_ok=True)
      try:
          with socket.socket(socket.AF_UNIX) as s:
              s.bind(str(_WORKER))
              with_socket = _output_for(tmp_path, 3)
          _WORKER.unlink()
          _WORKER.touch()
          # A check for either a socket or a plain file is fair.
          assert [] in (with_socket, _output_for(tmp_path, 3))
      finally:
          _WORKER.unlink(missing_ok=True)

  def test_usage_check_is_kept(tmp_path):
      r = _process(tmp_path / "absent.txt")
      assert r.returncode == 1 and r.stdout.startswith("Usage:")
