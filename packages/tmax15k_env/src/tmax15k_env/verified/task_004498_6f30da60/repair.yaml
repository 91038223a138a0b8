format: 1
made_for: sha256:f78246f51711247dd32e4e265df039eea3965c66a7a9242839f258aaa818f952
reason: The link is now judged by where it leads, so relative links pass, and the ordering directive must stand
  in the [Unit] section, as the instruction says.
add_tests: |
  def test_active_deployment_symlink():
      link, release = "/home/user/active-deployment", "/home/user/releases/v2"
      assert os.path.islink(link), f"{link} is missing or not a symlink"
      assert os.path.isdir(link) and os.path.realpath(link) == os.path.realpath(release), f"{link} does not lead to {release}"

  def test_deploy_worker_service_after_dependency():
      section, after = None, []
      with open("/home/user/.config/systemd/user/deploy-worker.service") as f:
          for line in map(str.strip, f.read().replace("\\\n", " ").splitlines()):
              key, _, value = line.partition("=")
              if line.startswith("["):
                  section = line
              elif section == "[Unit]" and key.strip() == "After":
                  after += value.split()
      assert "git-daemon.service" in after, "The [Unit] section has no After= directive that names git-daemon.service"
