format: 1
made_for: sha256:6b6877b0f2734fd86c0b653ecf78cb24a6b9b94603db43a2faeb20b7aeefa0fd
reason: The expect script was never run, and comments passed for directives. The instruction also miscounted the
  fields.
add_to_instruction: If the path is not the 4th field of a log line, take the field that is the path. The checks
  will also run your `expect` script.
add_tests: |
  import contextlib, re, subprocess, tempfile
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


  def test_the_expect_script_restores():
      assert re.search(r"^[^#]*\bspawn\b.*", open("/home/user/run_restore.exp").read(), re.M)
      with put_back("/home/user/legacy_restore.sh") as (legacy,):
          answers = Path(tempfile.mkdtemp(), "answers")
          prompts = re.findall(r'read -p ("[^"]+")', legacy.read_text())
          asking = "".join(f'read -p {prompt} answer; echo "$answer" >> {answers}\n' for prompt in prompts)
          legacy.write_text(f"#!/bin/bash\n{asking}")
          run_program("expect", "/home/user/run_restore.exp", stdin=subprocess.DEVNULL)
          assert answers.read_text().split() == ["secure_backup_2024", "/home/user/recovered_data", "yes"]


  def test_the_directives_are_in_force():
      text = re.sub("#.*", "", open("/home/user/test_logrotate.conf").read())
      block = re.search(r'/home/user/restore_activity\.log"?\s*\{(.*?)\}', text, re.S)[1]
      lines = {" ".join(line.split()) for line in block.splitlines()}
      assert lines >= {"daily", "rotate 5", "compress", "missingok", "create 0644 user user"}
