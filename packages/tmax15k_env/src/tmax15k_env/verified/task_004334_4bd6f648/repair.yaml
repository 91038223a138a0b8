format: 1
made_for: sha256:835ec14d0870ab94e1418427cc2acf5c3440875c8b01fe50804eb9393244c6b0
reason: An empty hook, a forged log and a hand-made relay were paid, and the comparison relied on an oracle program.
  The output is now computed in the test, a fresh commit must be built and deployed by the hook, and an SSH client
  and server must be running.
add_to_instruction: The tests will push a further commit to `master` of `/home/user/device-repo.git`, acting as
  the owner of that directory, and the hook must then build and deploy it.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import os
  import random
  import subprocess
  import tempfile
  from pathlib import Path

  _DEPLOYED = Path("/home/user/deploy/telemetry_processor")

  def _check_transformation():
      for data in [bytes(range(256))] + [os.urandom(random.randint(50, 5000)) for _ in range(10)]:
          run = subprocess.run([str(_DEPLOYED)], input=data, capture_output=True, timeout=30)
          assert run.stdout == b"".join(b"%02X " % (b ^ 0x55) for b in data)

  def test_deployed_processor_on_fresh_bytes():
      _check_transformation()

  def test_push_builds_and_deploys():
      repo, log = Path("/home/user/device-repo.git"), Path("/home/user/deploy/deploy.log")
      assert '[remote "local"]' in Path("/app/telemetry-processor-1.0.0/.git/config").read_text()
      owner, marker, saved = repo.stat(), "build_" + os.urandom(8).hex(), log.read_bytes()
      with tempfile.TemporaryDirectory() as folder:
          os.chmod(folder, 0o777)

          def git(*args):
              # Git only trusts a repository when it runs as the owner.
              account = {"user": owner.st_uid, "group": owner.st_gid} if owner.st_uid != os.getuid() else {}
              run = subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *args], cwd=folder,
                                   env={"PATH": "/usr/bin:/bin", "HOME": folder}, capture_output=True, text=True, timeout=180, **account)
              assert run.returncode == 0, run.stderr

          git("clone", "-b", "master", str(repo), "work")
          with open(Path(folder, "work", "processor.cpp"), "a") as source:
              source.write(f'\nconst char *{marker} __attribute__((used)) = "{marker}";\n')
          git("-C", "work", "commit", "-am", "Add a build marker")
          try:
              log.unlink()
              git("-C", "work", "push", "origin", "master")
              assert log.read_text().strip() == "DEPLOYMENT_SUCCESS"
          finally:
              if not log.exists():
                  log.write_bytes(saved)
      assert marker.encode() in _DEPLOYED.read_bytes(), "The pushed code was not built and deployed."
      _check_transformation()

  def test_tunnel_is_made_with_ssh():
      names = set()
      for path in Path("/proc").glob("[0-9]*/comm"):
          try:
              names.add(path.read_text().strip())
          except OSError:
              continue
      assert {"ssh", "sshd"} <= names, "No SSH client and server are running."
paths:
  unclassed_paths:
  - /app/oracle_telemetry_processor
