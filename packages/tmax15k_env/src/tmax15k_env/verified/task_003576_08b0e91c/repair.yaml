format: 1
made_for: sha256:4119b7e3d55e38ee2be8edc5bc33818acdf76609fa3c9259383b519776e60fa2
reason: Neither the hook nor the repaired source was ever run. A new test pushes a marked commit and requires the
  hook to check it out, build it and start a daemon that writes its PID and log.
add_to_instruction: The tests will stop the daemon, remove its PID and log files, and push a further commit to `master`
  in `/home/user/deploy.git`. The hook must then build and start that version.
add_tests: |
  def test_push_builds_and_starts_the_daemon(tmp_path):
      """A new commit on top of the deployed source is checked out, built and started by the hook."""
      import contextlib, signal, subprocess, time
      from pathlib import Path
      pid_file, log = Path("/home/user/daemon.pid"), Path("/home/user/daemon.log")
      token = os.urandom(8).hex()
      proof = Path("/tmp/deployed_" + token)
      quiet = dict(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

      def git(*args):
          return subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *args],
                                cwd=tmp_path, check=True, capture_output=True, text=True).stdout.strip()

      def daemon_pid():
          with contextlib.suppress(OSError, ValueError):
              pid = int(pid_file.read_text())
              if Path(f"/proc/{pid}/comm").read_text().strip() == "daemon":
                  return pid

      git("clone", "-b", "master", "/home/user/deploy.git", ".")
      assert git("rev-parse", "HEAD") == git("-C", "/home/user/daemon_repo", "rev-parse", "master"), "The fix was not pushed."
      with open(tmp_path / "daemon.c", "a") as f:
          f.write('\n#include <stdio.h>\n__attribute__((constructor)) static void mark_deployment(void) '
                  '{ FILE *m = fopen("%s", "w"); if (m) fclose(m); }\n' % proof)
      git("commit", "-am", "Mark the deployment")
      old = daemon_pid()
      if old:
          os.kill(old, signal.SIGKILL)
      pid_file.unlink(missing_ok=True)
      log.unlink(missing_ok=True)
      # A daemon that keeps the hook's output open also keeps the push waiting, which is allowed.
      push = subprocess.Popen(["git", "push", "origin", "master"], cwd=tmp_path, **quiet)
      try:
          deadline = time.time() + 40
          while not (proof.exists() and daemon_pid() and log.exists() and log.read_text().strip()):
              if push.poll() is not None:
                  deadline = min(deadline, time.time() + 10)
              assert time.time() < deadline, "The push did not build and start a working daemon."
              time.sleep(0.05)
          assert token in Path("/home/user/daemon_build/daemon.c").read_text(), "The commit was not checked out."
          assert token.encode() in Path("/home/user/daemon_build/daemon").read_bytes(), "The commit was not compiled."
      finally:
          push.kill()
          push.wait()
          proof.unlink(missing_ok=True)
