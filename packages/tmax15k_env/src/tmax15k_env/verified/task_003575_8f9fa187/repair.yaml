format: 1
made_for: sha256:61107eb25cb09aed5caa08e71646ac73de9ea4f18876f157ff429275246be4d6
reason: The hook was only searched for words, so a stub that wrote the log was paid. A new test pushes a fresh commit
  and checks that it is checked out and started with the required environment. The search for error handling now
  ignores comments and accepts more forms.
add_to_instruction: The test will also push a new commit with a different `start-service.sh` to `master`, with `TZ`
  and `LC_ALL` unset. The hook must check that commit out to `/home/user/app` and run its script with both variables
  set as required.
add_tests: |
  def test_hook_robustness():
      """The hook must hold some error handling outside its comments."""
      import re
      with open("/home/user/deploy.git/hooks/post-receive") as f:
          code = "".join(line for line in f if not line.lstrip().startswith("#"))
      assert re.search(r"set\s+-\w*[eu]|errexit|\|\||\btrap\b|\bif\b|\$\?", code), "The hook handles no errors."


  def test_new_push_is_deployed_and_started(tmp_path):
      """A new commit must be checked out and its service started with the required environment."""
      import os, subprocess, time, uuid
      from pathlib import Path
      remote = "/home/user/deploy.git"
      env = {k: v for k, v in os.environ.items() if k not in ("TZ", "LC_ALL")}
      clone, proof, token = tmp_path / "clone", tmp_path / "started", uuid.uuid4().hex

      def git(*args, cwd=clone, check=True):
          # Output is discarded because a service in the background could hold a pipe open.
          return subprocess.run(["git", "-c", "user.name=Dev", "-c", "user.email=dev@local", *args], cwd=cwd, env=env,
                                stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                timeout=60, check=check)

      git("clone", "-b", "master", remote, str(clone), cwd=tmp_path)
      try:
          script = clone / "start-service.sh"
          script.write_text('#!/bin/bash\necho READY > /home/user/app.log\n'
                            'echo "%s ${TZ:-} ${LC_ALL:-}" > "%s"\n' % (token, proof))
          script.chmod(0o755)
          (clone / "release.txt").write_text(token)
          git("add", "-A")
          git("commit", "-m", "New release")
          git("push", "origin", "master")
          deadline = time.time() + 5
          while not (proof.exists() and proof.read_text()) and time.time() < deadline:
              time.sleep(0.05)
          assert proof.exists(), "The hook did not run the pushed service script."
          assert proof.read_text().split() == [token, "UTC", "C.UTF-8"]
          assert Path("/home/user/app/release.txt").read_text() == token
      finally:
          git("push", "-f", "origin", "master~1:refs/heads/master", check=False)
