format: 1
made_for: sha256:7681ee3827f5d7e67c4e84ea256a05721040afa0a1c40d30d889264e9659bb4f
reason: The verifier never looked at the Go source, tried only one insecure mode and searched the push log for a
  phrase. It now builds the source, requires the installed hook to be a Go binary, runs both on many modes, and
  checks the form of the log, the pushed content and the clone.
add_to_instruction: '`/home/user/pre-receive.go` will also be rebuilt with `go build`, and both that build and the
  installed hook will be run with other permissions on the configuration file.'
add_tests: |
  def _check_hook_modes(program):
      config = "/home/user/app_config.json"
      message = b"Hardening check failed: app_config.json permissions are too open\n"
      line = ("0" * 40 + " " + "1" * 40 + " refs/heads/master\n").encode()
      original = stat.S_IMODE(os.stat(config).st_mode)
      try:
          for mode in (0o644, 0o600, 0o640, 0o604, 0o660, 0o666, 0o700, 0o400, 0o601, 0o620, 0o777, 0o600):
              os.chmod(config, mode)
              run = subprocess.run([program], input=line, capture_output=True, timeout=30, cwd="/home/user/deploy.git")
              assert run.returncode == (0 if mode == 0o600 else 1), f"The exit status is wrong for mode {mode:o}."
              if mode != 0o600:
                  assert run.stderr == message, f"The message is wrong for mode {mode:o}."
      finally:
          os.chmod(config, original)


  def test_hook_is_a_go_binary_that_checks_every_mode():
      hook = "/home/user/deploy.git/hooks/pre-receive"
      with open(hook, "rb") as f:
          data = f.read()
      assert data.startswith(b"\x7fELF") and b"Go buildinf:" in data, "The hook is not a compiled Go program."
      _check_hook_modes(hook)


  def test_go_source_builds_a_working_hook(tmp_path):
      import shutil
      assert os.path.isfile("/home/user/pre-receive.go"), "The Go source is missing."
      program = str(tmp_path / "hook")
      env = dict(os.environ, GOCACHE=str(tmp_path / "cache"), GOPATH=str(tmp_path / "gopath"))
      build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-o", program, "pre-receive.go"],
                             cwd="/home/user", env=env, capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      _check_hook_modes(program)


  def test_push_log():
      import re
      with open("/home/user/push_result.log", errors="replace") as f:
          log = f.read()
      assert re.search(r"^To .*deploy", log, re.M), "The log does not name the repository that was pushed to."
      updated = r"^[ *+\t]*(\[new branch\]|[0-9a-f]+\.\.\.?[0-9a-f]+)\s+\S+ -> master\b"
      assert re.search(updated, log, re.M), "The log does not show a successful push to master."


  def test_push_success():
      def git(git_dir, *args):
          run = subprocess.run(["git", "--git-dir=" + git_dir, *args], capture_output=True, text=True)
          assert run.returncode == 0, run.stderr
          return run.stdout.strip()

      origin = "/home/user/deploy.git"
      assert git(origin, "show", "refs/heads/master:deploy.txt") == "init"
      commit = git(origin, "rev-parse", "refs/heads/master")
      assert git("/home/user/workspace/.git", "cat-file", "-t", commit) == "commit"
