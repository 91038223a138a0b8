format: 1
made_for: sha256:78eaa384e57b7dece30c8021a1d13f31df561d813851d3e1bac2dcd6ab2a14f8
reason: The verifier's own clone failed because the repository belongs to another user and root has no Git identity.
  A fixture supplies both settings. A new test makes a random series of pushes with randomly named images, and checks
  that only the oversized image is refused, named and logged.
add_tests: |
  import json, random, subprocess


  @pytest.fixture(autouse=True)
  def _git_settings(tmp_path_factory, monkeypatch):
      """Give the tests an identity and let them use a repository that another user owns."""
      config = tmp_path_factory.mktemp("git") / "config"
      config.write_text("[safe]\ndirectory = *\n[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = master\n")
      monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))


  def test_hook_measures_new_images(tmp_path):
      sparse, dense = (f"/home/user/storage/vm{os.urandom(4).hex()}.qcow2" for _ in range(2))
      name = f"vm{os.urandom(4).hex()}.json"

      def git(*args):
          return subprocess.run(["git", *args], cwd=tmp_path, check=True, capture_output=True, text=True).stdout.strip()

      def push(image):
          other = f"vm{os.urandom(4).hex()}.json"
          for file, path in zip((name, other), random.sample([image, sparse], 2)):
              (tmp_path / file).write_text(json.dumps({"vm_name": "app-" + os.urandom(3).hex(), "image_path": path}))
          git("add", ".")
          git("commit", "-m", "Set the image")
          return subprocess.run(["git", "push", "origin", "HEAD:refs/heads/master"], cwd=tmp_path, capture_output=True, text=True, timeout=60)

      try:
          for image in (sparse, dense):
              subprocess.run(["qemu-img", "create", "-f", "qcow2", image, "300M"], check=True, capture_output=True)
          with open(dense, "r+b") as f:
              os.posix_fallocate(f.fileno(), 0, 104 * 2 ** 20)
          git("clone", "/home/user/infra.git", ".")
          for image in [sparse] + random.sample([sparse, dense] * 4, 8):
              run = push(image)
              output = run.stdout + run.stderr
              named = [l for l in output.splitlines() if "FinOps Policy Violation" in l]
              if image == sparse:
                  assert run.returncode == 0 and not named, "An image that takes little space on disk was refused."
                  continue
              assert run.returncode != 0, "An oversized image was accepted."
              assert named and all(f"FinOps Policy Violation: Image {dense} is too large." in l for l in named), "The message must name the oversized image only."
              commit = git("rev-parse", "HEAD")
              with open("/home/user/finops_alerts.log") as f:
                  logged = {l.strip() for l in f if commit in l}
              assert logged == {f"[REJECTED] {commit} attempted to provision {dense}"}, "The log entry is wrong."
              git("reset", "--hard", "HEAD~1")
      finally:
          if os.path.exists(dense):
              os.remove(dense)
